//! The player: keys change its state, and its state becomes lines.

use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use gridkata_core::grid::Cell;
use gridkata_core::text::{Lang, text};
use gridkata_core::trace::{Legend, Trace};

use super::board::{Board, Room, Window};
use super::{Screen, cropping, heading, legend, width};
use crate::render::flow;
use crate::terminal::console::{BOLD, DIM, paint};

/// How long a signal can go unnoticed.
const PATIENCE: Duration = Duration::from_millis(100);
/// A wait of zero reads no keys, so a player that lags behind could not be stopped.
const GLANCE: Duration = Duration::from_millis(2);
const SHORTEST_DELAY: Duration = Duration::from_millis(20);
const LONGEST_DELAY: Duration = Duration::from_secs(4);
const FEWEST_BOARD_LINES: usize = 4;

/// Plays until the viewer quits.
pub fn play(screen: &Screen, trace: &Trace, lang: Lang) -> io::Result<()> {
    let mut player = Player::new(trace, lang, screen.room().width);
    let mut is_stale = true;
    while !screen.is_signalled() {
        if is_stale {
            screen.show(&player.lines(screen.room()))?;
        }
        let until_next = player.next_step.map(|due| due.saturating_duration_since(Instant::now()));
        let event = screen.next_event(until_next.unwrap_or(PATIENCE).clamp(GLANCE, PATIENCE))?;
        if let Some(key) = event.as_ref().and_then(Event::as_key_press_event)
            && player.press(key).is_break()
        {
            break;
        }
        is_stale = player.advance_if_due() || event.is_some();
    }
    Ok(())
}

struct Player<'a> {
    trace: &'a Trace,
    lang: Lang,
    board: Board<'a>,
    legend: Legend<'a>,
    /// The cell that the next window is laid round.
    centre: Cell,
    window: Window,
    frame: usize,
    delay: Duration,
    /// None while paused.
    next_step: Option<Instant>,
    /// The digits of a frame to jump to.
    typed: String,
}

impl<'a> Player<'a> {
    fn new(trace: &'a Trace, lang: Lang, width: usize) -> Self {
        let frame = trace.focus.unwrap_or(0);
        let delay = Duration::from_secs(30) / trace.frames.len() as u32;
        Self {
            trace,
            lang,
            board: Board::new(trace, width),
            legend: trace.legend(),
            centre: trace.landmark(frame).unwrap_or_default(),
            window: Window { rows: 0..1, cols: 0..1 },
            frame,
            delay: delay.clamp(SHORTEST_DELAY, Duration::from_millis(800)),
            next_step: None,
            typed: String::new(),
        }
    }

    fn press(&mut self, key: KeyEvent) -> ControlFlow<()> {
        let mut typed = std::mem::take(&mut self.typed);
        // The Hangul letters are what the same keys send while the keyboard is set to Korean.
        match key.code {
            KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                return ControlFlow::Break(());
            }
            KeyCode::Esc if !typed.is_empty() => {}
            KeyCode::Esc | KeyCode::Char('q' | 'Q' | 'ㅂ') => return ControlFlow::Break(()),
            KeyCode::Char(digit @ '0'..='9') => self.typed = format!("{typed}{digit}"),
            KeyCode::Backspace if typed.pop().is_some() => self.typed = typed,
            KeyCode::Enter if !typed.is_empty() => self.go_to(typed.parse().unwrap_or(usize::MAX)),
            KeyCode::Char(' ') => self.play_or_pause(),
            KeyCode::Right | KeyCode::Enter | KeyCode::Char('.') => self.go_to(self.frame + 1),
            KeyCode::Left | KeyCode::Char(',') => self.go_to(self.frame.saturating_sub(1)),
            KeyCode::PageDown => self.go_to(self.frame + 10),
            KeyCode::PageUp => self.go_to(self.frame.saturating_sub(10)),
            KeyCode::Home | KeyCode::Char('g') => self.go_to(0),
            KeyCode::End | KeyCode::Char('G') => self.go_to(usize::MAX),
            KeyCode::Up | KeyCode::Char('w' | 'k' | 'ㅈ') => self.pan(-1, 0),
            KeyCode::Down | KeyCode::Char('s' | 'j' | 'ㄴ') => self.pan(1, 0),
            KeyCode::Char('a' | 'h' | 'ㅁ') => self.pan(0, -1),
            KeyCode::Char('d' | 'l' | 'ㅇ') => self.pan(0, 1),
            KeyCode::Char('+' | '=') => self.delay = (self.delay / 2).max(SHORTEST_DELAY),
            KeyCode::Char('-') => self.delay = (self.delay * 2).min(LONGEST_DELAY),
            KeyCode::Char('n' | 'ㅜ') => self.board.shows_numbers ^= true,
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn go_to(&mut self, frame: usize) {
        (self.frame, self.next_step) = (frame.min(self.trace.last_frame()), None);
    }

    fn play_or_pause(&mut self) {
        if self.next_step.take().is_none() {
            if self.frame == self.trace.last_frame() {
                self.frame = 0;
            }
            self.next_step = Some(Instant::now() + self.delay);
        }
    }

    fn advance_if_due(&mut self) -> bool {
        let is_due = self.next_step.is_some_and(|due| due <= Instant::now());
        if is_due {
            self.go_to(self.frame + 1);
            let has_more = self.frame < self.trace.last_frame();
            self.next_step = has_more.then(|| Instant::now() + self.delay);
        }
        is_due
    }

    /// Moves by half a window.
    fn pan(&mut self, down: isize, right: isize) {
        let half = |length: usize| length.div_ceil(2) as isize;
        let (row, col) = self.window.centre();
        self.centre = (
            row.saturating_add_signed(down * half(self.window.rows.len())),
            col.saturating_add_signed(right * half(self.window.cols.len())),
        );
    }

    /// Exactly as many lines as the room has. In a low room the legend goes first, then the keys.
    fn lines(&mut self, room: Room) -> Vec<String> {
        let Self { trace, lang, frame, .. } = *self;
        let mut lines = heading(trace, frame, lang, room.width);
        // Two lines for the caption and one for a note, so that the board seldom jumps.
        lines.resize(lines.len().max(2 + usize::from(trace.probe.is_some())), String::new());
        let mut footer = legend(&self.board, &self.legend, lang, room.width);
        footer.extend(self.keys(room.width));
        let spare = room.lines.saturating_sub(lines.len() + 1);
        footer.drain(..(footer.len() + FEWEST_BOARD_LINES).saturating_sub(spare).min(footer.len()));

        self.window = self.board.window(self.centre, Room { lines: spare - footer.len(), ..room });
        let route = trace.overlays_on(frame).find(|overlay| overlay.is_route());
        lines.extend(self.board.lines(frame, &self.window, route));
        lines.push(self.status());
        lines.extend(footer);
        lines.resize(room.lines, String::new());
        lines
    }

    fn status(&self) -> String {
        let typed = &self.typed;
        let activity = match self.next_step {
            _ if !typed.is_empty() => text!("go to {typed}_", "{typed}_번 장면으로"),
            Some(_) => text!("playing", "재생 중"),
            None => text!("paused", "멈춤"),
        };
        let position = format!("[{}/{}]", self.frame, self.trace.last_frame());
        let cropping = cropping(self.trace.size, &self.window).unwrap_or_default();
        let cropping = paint(DIM, cropping.get(self.lang));
        format!("{} {}  {cropping}", paint(BOLD, position), activity.get(self.lang))
    }

    fn keys(&self, limit: usize) -> Vec<String> {
        let keys = [
            ("Space", text!("play/pause", "재생/멈춤")),
            ("Left Right", text!("step", "한 장면씩")),
            ("0-9 Enter", text!("jump", "건너뛰기")),
            ("Home End", text!("first/last", "처음/끝")),
            ("w a s d", text!("pan", "화면 이동")),
            ("+ -", text!("speed", "속도")),
            ("n", text!("numbers", "숫자")),
            ("q", text!("quit", "끝내기")),
        ];
        let entries = keys.map(|(key, job)| format!("{key} {}", paint(DIM, job.get(self.lang))));
        flow(entries, |entry| width(entry), 3, limit).iter().map(|line| line.join("   ")).collect()
    }
}
