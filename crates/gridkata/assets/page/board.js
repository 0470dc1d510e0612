// Draws what is in sight of one frame, so the cost follows the canvas and not the grid.

import { fill } from "./trace.js";
import { blendCells } from "./pixels.js";
/** @import { Overlay, Trace } from "./trace.js" */
/** @import { Axis, View } from "./view.js" */
/** @import { Brush } from "./shapes.js" */

/** Below this size a cell is only a colour. */
const SMALLEST_TILE = 11;
const SMALLEST_TYPE = 8;
const SMALLEST_PIN = 20;
/** A longer overlay on cells that small colours them, because a line would be a blot. */
const LONGEST_LINE = 6000;

/**
 * The least of 1, 2, 5, 10, 20… that is at least `least`.
 * @param {number} least
 */
function roundInterval(least) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}

export class Board {
  #bitmap = document.createElement("canvas");

  /**
   * @param {Trace} trace
   * @param {View} view
   */
  constructor(trace, view) {
    this.trace = trace;
    this.view = view;
  }

  /**
   * @param {Brush} brush
   * @param {number} frame
   * @param {Overlay[]} overlays
   */
  draw(brush, frame, overlays) {
    const { x, y, size } = this.view;
    const isTiled = size >= SMALLEST_TILE;
    const blots = overlays.filter(({ cells }) => !isTiled && cells.length > LONGEST_LINE);
    /** @param {string[]} kinds */
    const drawn = (...kinds) =>
      overlays.filter((own) => kinds.includes(own.figure.kind) && !blots.includes(own));
    const routes = drawn("solid", "dashed");

    this.#drawRulers(brush);
    brush.context.beginPath();
    const overhang = this.view.isZoomed ? 0 : SMALLEST_PIN;
    brush.context.rect(
      x.start - overhang,
      y.start - overhang,
      x.end - x.start + 2 * overhang,
      y.end - y.start + 2 * overhang,
    );
    brush.context.clip();
    if (isTiled) this.#drawTiles(brush, frame, routes);
    else this.#drawPixels(brush, frame, blots);
    this.#drawBoxLines(brush);
    // Two routes may share cells, so each keeps to its own side of them.
    routes.forEach((route, at) =>
      this.#drawRoute(brush, route, (at - (routes.length - 1) / 2) * 0.24 * size),
    );
    if (isTiled) this.#drawInscriptions(brush, frame, routes.length > 0);
    for (const { figure, cells } of drawn("ring")) {
      for (const cell of cells) brush.ring(figure.look, this.view.centreOf(cell), size);
    }
    for (const { figure, cells } of drawn("pin")) {
      for (const cell of cells) {
        const [left, top] = this.view.centreOf(cell);
        if (this.#typeSize && size > 2 * SMALLEST_PIN)
          brush.pin(figure.look, [left, top - 0.18 * size], 0.5 * size);
        else brush.pin(figure.look, [left, top], Math.max(0.8 * size, SMALLEST_PIN));
      }
    }
  }

  /** The size of the cells' numbers, or 0 if there are none or they would be too small to read. */
  get #typeSize() {
    const length = this.trace.data.longestInscription;
    const size = this.view.size * Math.min(length > 2 ? 0.33 : 0.38, 1.4 / length);
    return length > 0 && size >= SMALLEST_TYPE ? size : 0;
  }

  get hidesNumbers() {
    return this.trace.data.longestInscription > 0 && this.#typeSize === 0;
  }

  *#visibleCells() {
    const [top, bottom] = this.view.y.visible;
    const [left, right] = this.view.x.visible;
    for (let row = top; row < bottom; row++) {
      for (let col = left; col < right; col++) yield row * this.view.x.count + col;
    }
  }

  /**
   * @param {Brush} brush
   * @param {number} frame
   * @param {Overlay[]} routes
   */
  #drawTiles(brush, frame, routes) {
    const { trace, view } = this;
    // Above the numbers there is room for a route or an icon, not for both.
    const short = routes.filter(({ cells }) => this.#typeSize && cells.length <= LONGEST_LINE);
    const crossed = new Set(short.flatMap(({ cells }) => [...cells]));
    for (const cell of this.#visibleCells()) {
      const { look, inscription } = trace.data.styles[trace.state(cell, frame).style];
      const shown = crossed.has(cell) ? { ...look, icon: "" } : look;
      brush.tile(shown, view.centreOf(cell), view.size, this.#typeSize > 0 && inscription !== "");
    }
  }

  /**
   * @param {Brush} brush
   * @param {number} frame
   * @param {boolean} needsHalo
   */
  #drawInscriptions(brush, frame, needsHalo) {
    const { trace, view } = this;
    brush.setFont(this.#typeSize || 0.55 * view.size);
    for (const cell of this.#visibleCells()) {
      const state = trace.state(cell, frame);
      const style = trace.data.styles[state.style];
      const words = style.letter || (this.#typeSize ? fill(style.inscription, state.numbers) : "");
      const [x, y] = view.centreOf(cell);
      if (words)
        brush.inscription(
          style,
          words,
          [x, y + (style.look.icon ? 0.27 : 0.03) * view.size],
          needsHalo,
        );
    }
  }

  /**
   * @param {Brush} brush
   * @param {number} frame
   * @param {Overlay[]} blots
   */
  #drawPixels(brush, frame, blots) {
    const { trace, view } = this;
    const [top, bottom] = view.y.visible;
    const [left, right] = view.x.visible;
    const image = blendCells(trace, frame, view, brush.theme, blots);
    Object.assign(this.#bitmap, { width: image.width, height: image.height });
    this.#bitmap.getContext("2d")?.putImageData(image, 0, 0);
    brush.context.imageSmoothingEnabled = view.size * devicePixelRatio < 2;

    const [width, height] = [(right - left) * view.x.pitch, (bottom - top) * view.y.pitch];
    brush.context.drawImage(this.#bitmap, view.x.toPixel(left), view.y.toPixel(top), width, height);
  }

  /**
   * @param {Brush} brush
   * @param {Overlay} route
   * @param {number} offset
   */
  #drawRoute(brush, { figure, cells }, offset) {
    const { view } = this;
    /** @type {(axis: Axis, pixel: number) => boolean} */
    const isNear = (axis, pixel) =>
      pixel > axis.start - 2 * axis.pitch && pixel < axis.end + 2 * axis.pitch;
    // Where there are numbers, the line runs above them.
    const lift = this.#typeSize ? 0.18 * view.size : 0;
    const path = new Path2D();
    let [x, y, isDrawing] = [0, 0, false];
    for (const cell of cells) {
      [x, y] = view.centreOf(cell);
      [x, y] = [x + offset, y + offset - lift];
      const isInSight = isNear(view.x, x) && isNear(view.y, y);
      if (isInSight && isDrawing) path.lineTo(x, y);
      else if (isInSight) path.moveTo(x, y);
      isDrawing = isInSight;
    }
    brush.route(figure, path, [x, y], view.size);
  }

  /** @param {Brush} brush */
  #drawBoxLines({ context, faint }) {
    const { x, y, size } = this.view;
    const side = this.trace.data.boxSide ?? Infinity;
    const width = Math.max(2, 0.06 * size);
    const [left, top] = [x.toPixel(0), y.toPixel(0)];
    context.fillStyle = faint;
    for (let col = side; col < x.count; col += side) {
      context.fillRect(x.toPixel(col) - width / 2, top, width, y.count * y.pitch);
    }
    for (let row = side; row < y.count; row += side) {
      context.fillRect(left, y.toPixel(row) - width / 2, x.count * x.pitch, width);
    }
  }

  /** @param {Brush} brush */
  #drawRulers(brush) {
    const { x, y, size } = this.view;
    const { context } = brush;
    const typeSize = Math.min(Math.max(0.3 * size, 11), 15);
    /** @type {(axis: Axis, room: number) => [string, number][]} */
    const ticks = (axis, room) => {
      const interval = roundInterval(room / axis.pitch);
      const [first, past] = axis.visible;
      const numbers = [];
      for (
        let number = Math.ceil((first + 1) / interval) * interval;
        number <= past;
        number += interval
      )
        numbers.push(number);
      if (first === 0 && interval > 2 && size >= SMALLEST_TILE) numbers.push(1);
      const isInSight = (/** @type {number} */ number) =>
        Math.abs(axis.toPixel(number - 0.5) - axis.middle) <= axis.middle - axis.start;
      return numbers
        .filter(isInSight)
        .map((number) => [String(number), axis.toPixel(number - 0.5)]);
    };
    brush.setFont(typeSize);
    context.fillStyle = brush.faint;
    for (const [number, pixel] of ticks(x, context.measureText(`${x.count}00`).width - 6)) {
      context.fillText(number, pixel, Math.max(y.start, y.origin) - 11);
    }
    context.textAlign = "right";
    for (const [number, pixel] of ticks(y, (y.pitch < SMALLEST_TILE ? 3 : 1.5) * typeSize)) {
      context.fillText(number, Math.max(x.start, x.origin) - 6, pixel, x.start - 6);
    }
    context.textAlign = "center";
  }
}
