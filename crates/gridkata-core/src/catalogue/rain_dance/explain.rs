//! rain-dance phase by phase: frame 0 is the input, and frame 4(m−1)+p is phase p of move m.
//!
//! The statement is followed to the letter, and the board is recorded after each phase. O(M·N²).

use super::{Move, RainDance};
use crate::failure::Result;
use crate::grid::{CORNERS, Size};
use crate::output::Output;
use crate::text::{Text, counted, text};
use crate::trace::{Look, Recorder, State, Style, Trace, limits, look};

const CELLS_TIMES_MOVES: usize = 1_000_000;

#[derive(Clone, Copy)]
enum Kind {
    Dry,
    Damp,
    Wet,
    Cloud,
    Rained,
    Copied,
    Spared,
    Formed,
}

/// In the order of [`Kind`].
fn styles() -> [Style; 8] {
    let style = |id, look, label| Style {
        detail: text!("holds $a", "물의 양 $a"),
        ..Style::new(id, look, label).with_numbers(&["amount"], "$a")
    };
    let still = |colour| Look::new(' ', look::BLANK, colour);
    let copying = style(
        "copies from diagonals",
        Look::new('%', look::INFLOW, look::TEAL),
        text!("copies from diagonals", "대각선에서 물 불리기"),
    );
    [
        style("dry", still(look::SAND), text!("dry", "마른 칸")),
        style(
            "too little for a cloud",
            still(look::MIST),
            text!("too little for a cloud", "구름이 되기엔 모자란 물"),
        ),
        style(
            "enough for a cloud",
            still(look::SKY),
            text!("enough for a cloud", "구름이 될 만한 물"),
        ),
        style("cloud", Look::new('@', look::CLOUD, look::SLATE), text!("cloud", "구름")),
        style("rain (+1)", Look::new('!', look::DROP, look::SEA), text!("rain (+1)", "비 (+1)")),
        Style {
            detail: text!("gains $b, holds $a", "$b 늘어 물의 양 $a"),
            ..copying.with_numbers(&["amount", "gain"], "$a")
        },
        style(
            "rained, so no cloud",
            Look::new('=', look::BAN, look::MINT),
            text!("rained, so no cloud", "비가 와서 구름이 안 생김"),
        ),
        style(
            "new cloud (-2)",
            Look::new('*', look::RISING_CLOUD, look::SUN),
            text!("new cloud (-2)", "새 구름 (-2)"),
        ),
    ]
}

pub fn trace(dance: &RainDance) -> Result<Trace> {
    let (side, moves) = (dance.side, dance.move_count());
    let size = Size { rows: side, cols: side };
    let what = text!("cells × moves", "칸 수 × 이동 횟수");
    limits::check(&what, size.cells().saturating_mul(moves), CELLS_TIMES_MOVES)?;
    limits::check_frames(4 * moves + 1)?;

    let first_clouds = [(side - 2, 0), (side - 2, 1), (side - 1, 0), (side - 1, 1)];
    let mut sky = Sky {
        size,
        water: dance.amounts.iter().map(|amount| amount as i32).collect(),
        clouds: first_clouds.map(|cell| size.index(cell)).into(),
        recorder: Recorder::default(),
    };
    sky.recorder.add_frame(sky.marked(Kind::Cloud));
    let total = sky.total();
    let mut captions = vec![text!(
        "Four clouds wait at the bottom left. The water totals {total}.",
        "왼쪽 아래에 구름 네 개가 떠 있습니다. 물은 모두 {total}입니다."
    )];
    for (number, wind) in (1..).zip(dance.moves()) {
        let phases = [sky.drift(wind), sky.rain(), sky.copy(), sky.form(number == moves)];
        captions.extend(phases.iter().map(|phase| {
            text!("Move {number} of {moves}, {phase}", "이동 {number}/{moves}, {phase}"; phase)
        }));
    }
    let answer = Some(Output::json_number(sky.total()));
    Ok(Trace { answer, ..Trace::new(size, styles(), captions, sky.recorder.finish()) })
}

/// Each phase records the board and returns its caption.
struct Sky {
    size: Size,
    water: Vec<i32>,
    clouds: Vec<usize>,
    recorder: Recorder,
}

impl Sky {
    fn drift(&mut self, wind: Move) -> Text {
        const NAMES: [(&str, &str); 8] = [
            ("west", "왼쪽"),
            ("north-west", "왼쪽 위"),
            ("north", "위"),
            ("north-east", "오른쪽 위"),
            ("east", "오른쪽"),
            ("south-east", "오른쪽 아래"),
            ("south", "아래"),
            ("south-west", "왼쪽 아래"),
        ];
        let side = self.size.rows;
        let (down, right) = wind.offset(side);
        for cloud in &mut self.clouds {
            let (row, col) = self.size.cell(*cloud);
            *cloud = self.size.index(((row + down) % side, (col + right) % side));
        }
        self.recorder.add_frame(self.marked(Kind::Cloud));
        let (en, ko) = NAMES[wind.direction as usize - 1];
        let clouds = counted(self.clouds.len(), "cloud", "개");
        let cells = counted(wind.steps, "cell", "칸");
        text!(
            "wind: it moves {clouds} {en} by {cells}.",
            "바람: 구름 {clouds}가 {ko} 방향으로 {cells} 날아갑니다."; clouds, cells
        )
    }

    fn rain(&mut self) -> Text {
        self.clouds.iter().for_each(|&cloud| self.water[cloud] += 1);
        self.recorder.add_frame(self.marked(Kind::Rained));
        let total = self.total();
        text!(
            "rain: each cloud adds 1 and vanishes. The water totals {total}.",
            "비: 구름마다 물을 1 늘리고 사라집니다. 물은 모두 {total}입니다."
        )
    }

    fn copy(&mut self) -> Text {
        // A cell that gains held water already, so the order of the cells does not matter.
        let mut states = self.marked(Kind::Copied);
        for &cell in &self.clouds {
            let corners = self.size.around(cell, &CORNERS);
            let gain = corners.filter(|&corner| self.water[corner] > 0).count() as i32;
            self.water[cell] += gain;
            states[cell].numbers = [self.water[cell], gain];
        }
        self.recorder.add_frame(states);
        let total = self.total();
        text!(
            "copy: those cells gain 1 for each wet diagonal. The water totals {total}.",
            "물 불리기: 물이 있는 대각선 칸의 수만큼 늘어납니다. 물은 모두 {total}입니다."
        )
    }

    fn form(&mut self, is_last: bool) -> Text {
        let mut states = self.marked(Kind::Spared);
        self.clouds = (0..states.len()).filter(|&at| states[at].style == Kind::Wet as u8).collect();
        for &cell in &self.clouds {
            self.water[cell] -= 2;
            states[cell] = self.state(cell, Kind::Formed);
        }
        self.recorder.add_frame(states);
        let (clouds, total) = (counted(self.clouds.len(), "new cloud", "개"), self.total());
        let sum = match is_last {
            true => text!("The answer is {total}.", "답은 {total}입니다."),
            false => text!("The water totals {total}.", "물은 모두 {total}입니다."),
        };
        text!("form: {clouds}. {sum}", "새 구름: {clouds}가 생깁니다. {sum}"; clouds, sum)
    }

    /// The board, with the clouds' cells in the given style.
    fn marked(&self, kind: Kind) -> Vec<State> {
        let by_amount = |cell| match self.water[cell] {
            0 => self.state(cell, Kind::Dry),
            1 => self.state(cell, Kind::Damp),
            _ => self.state(cell, Kind::Wet),
        };
        let mut states: Vec<State> = (0..self.water.len()).map(by_amount).collect();
        self.clouds.iter().for_each(|&cell| states[cell] = self.state(cell, kind));
        states
    }

    fn state(&self, cell: usize, kind: Kind) -> State {
        State { style: kind as u8, numbers: [self.water[cell], 0] }
    }

    fn total(&self) -> u64 {
        self.water.iter().map(|&amount| amount as u64).sum()
    }
}
