//! A trace as a picture file: its last frame as a PNG, or its frames as a GIF.

mod board;
mod canvas;
mod palette;
mod poster;
mod shapes;

use gridkata_core::text::{Lang, Text};
use gridkata_core::trace::Trace;

use self::canvas::{Canvas, Type};
use self::poster::Poster;
use super::{choose_frames, omission};

const PAPER: u32 = 0xffffff;
const FAINT: u32 = 0x5b6575;

/// The pixels or cells, whichever are more, that all frames of a GIF may have together.
const GIF_WORK: usize = 60_000_000;
const GIF_BYTES: usize = 8_000_000;
const IN_MEMORY: &str = "a picture of limited size is written to memory";

pub fn png(trace: &Trace, title: &str, lang: Lang) -> Vec<u8> {
    let (font, frame) = (Type::load(), trace.last_frame());
    let canvas = Poster::new(trace, &[frame], (title, None), lang, &font).draw(frame);
    let (width, height) = canvas.size();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(canvas.pixels().as_flattened())?;
        writer.finish()
    });
    written.expect(IN_MEMORY);
    bytes
}

/// The file, and the notice that it carries if frames were left out.
pub fn gif(trace: &Trace, title: &str, lang: Lang) -> (Vec<u8>, Option<Text>) {
    let (font, frames) = (Type::load(), trace.frames.len());
    let (width, height) = Poster::new(trace, &[0], (title, None), lang, &font).size();
    let mut most = GIF_WORK / (width * height).max(trace.size.cells());
    loop {
        let chosen = choose_frames(frames, most);
        let notice = omission(chosen.len(), frames);
        let poster = Poster::new(trace, &chosen, (title, notice.as_ref()), lang, &font);
        let bytes = animate(&poster, &chosen).expect(IN_MEMORY);
        if bytes.len() <= GIF_BYTES || chosen.len() > most {
            return (bytes, notice);
        }
        most = chosen.len() * GIF_BYTES / bytes.len() * 3 / 4;
    }
}

fn animate(poster: &Poster<'_>, frames: &[usize]) -> Result<Vec<u8>, gif::EncodingError> {
    // In hundredths of a second: slow enough to read a few captions, and the answer lingers.
    let (usual_delay, last_delay) = ((2000 / frames.len()).clamp(20, 110) as u16, 350);
    let (width, height) = (poster.size().0 as u16, poster.size().1 as u16);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut before = None;
    for frame in frames {
        let canvas = poster.draw(*frame);
        let (palette, entries) =
            palette::index(canvas.pixels(), before.as_ref().map(Canvas::pixels));
        encoder.write_frame(&gif::Frame {
            delay: if Some(frame) == frames.last() { last_delay } else { usual_delay },
            dispose: gif::DisposalMethod::Keep,
            ..gif::Frame::from_palette_pixels(
                width,
                height,
                entries,
                palette,
                Some(palette::UNCHANGED),
            )
        })?;
        before = Some(canvas);
    }
    encoder.into_inner()
}

#[cfg(test)]
mod tests {
    use gridkata_core::catalogue;

    use super::*;

    #[test]
    fn the_font_has_every_character_of_the_pictures() {
        let mut texts = Vec::from_iter(omission(1, 2));
        for problem in catalogue::all() {
            texts.push(problem.manifest().title.clone());
            for sample in &problem.sheet.samples {
                let mut trace = problem.explain(sample.input.text.as_bytes()).unwrap();
                trace.point_at((0, 0)).unwrap();
                texts.extend(
                    trace
                        .styles
                        .into_iter()
                        .flat_map(|style| [style.label, style.remark, style.detail]),
                );
                texts.extend(trace.overlays.into_iter().map(|overlay| overlay.label));
                texts.extend(
                    trace.frames.into_iter().flat_map(|frame| [frame.caption, frame.note.unwrap()]),
                );
            }
        }
        let font = Type::load();
        for words in texts.iter().flat_map(|text| [text.get(Lang::En), text.get(Lang::Ko)]) {
            assert!(words.chars().all(|character| font.has(character)), "{words}");
        }
    }
}
