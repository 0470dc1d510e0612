//! What the boards on a program's standard error say about it.

use gridkata_core::catalogue;
use gridkata_core::failure::{Failure, Result};
use gridkata_core::input::Measure;
use gridkata_core::problem::{Problem, Rules};
use gridkata_core::rounds::{Comparison, Difference, End, Rounds, Series};
use gridkata_core::text::{Text, counted, excerpt, text};

use crate::report::Trial;
use crate::sys::errors::GAP;
use crate::verdict::Verdict;

const MOST_MEGABYTES: usize = 8;
/// Of standard error. Later boards are not compared.
pub const MOST_BYTES: usize = MOST_MEGABYTES << 20;

pub struct Steps {
    /// The first wrong cell, or the first round that is missing.
    pub difference: Option<Difference>,
    pub words: Text,
}

pub fn check_for_rounds(problem: &Problem) -> Result<()> {
    if problem.rules.has_rounds() {
        return Ok(());
    }
    let others = catalogue::all().filter(|own| own.rules.has_rounds());
    let others = Vec::from_iter(others.map(|own| own.id().to_owned())).join(", ");
    let message = text!(
        "this problem has no board for each round, so there are no steps to compare",
        "이 문제는 차례마다의 판이 정해져 있지 않아서 단계별로 비교할 수 없습니다"
    );
    Err(Failure::new(message)
        .help(text!("these have one: {others}", "비교할 수 있는 문제: {others}")))
}

pub fn compare(rules: &dyn Rules, trials: &[Trial]) -> Vec<Steps> {
    let comparisons = Vec::from_iter(trials.iter().filter_map(|own| comparison(rules, own)));
    let prints_boards = comparisons.iter().any(|own| own.has_start || own.printed > 0);
    let steps = |(comparison, trial): (Comparison, _)| {
        let note = about_the_series(comparison.series);
        let steps = conclude(comparison, trial, prints_boards);
        Steps { words: Text::join([&steps.words].into_iter().chain(&note), " "), ..steps }
    };
    comparisons.into_iter().zip(trials).map(steps).collect()
}

fn comparison(rules: &dyn Rules, Trial { case, verdict, run }: &Trial) -> Option<Comparison> {
    let (text, end) = match (run.errors.split_once(GAP), verdict) {
        (Some((start, _)), _) => (start, End::CutShort),
        (None, Verdict::Accepted) => (&*run.errors, End::RightAnswer),
        (None, Verdict::WrongAnswer) => (&*run.errors, End::WrongAnswer),
        (None, _) => (&*run.errors, End::CutShort),
    };
    let most = Rounds::most_in(text, case.input.measure().cells);
    Some(rules.rounds(&case.input, most)?.compare(text, end))
}

/// A right program may skip the last board, or print one more, as it leaves its loop.
fn conclude(comparison: Comparison, trial: &Trial, prints_boards: bool) -> Steps {
    let Comparison { rounds, printed, has_start, difference, missing, .. } = comparison;
    let (is_right, all) = (trial.verdict == Verdict::Accepted, counted(rounds, "round", "개"));
    let in_order = |words| Steps { difference: None, words };
    if let Some(difference) = difference {
        return Steps { words: describe(&difference), difference: Some(difference) };
    }
    if rounds == 0 && printed == 0 {
        return in_order(text!(
            "By the rules no round is played here.",
            "규칙대로라면 이 입력에서는 한 차례도 진행하지 않습니다."
        ));
    }
    if !prints_boards || (printed == 0 && !is_right) {
        let Measure { rows, cols, .. } = trial.case.input.measure();
        let words = text!(
            "Standard error holds no {rows}×{cols} board of a round. Print the board there after each round: a row to a line, with the cells as in the input and no border.",
            "표준 에러에서 한 차례를 마친 {rows}×{cols} 판을 찾지 못했습니다. 차례가 끝날 때마다 판을 표준 에러로 출력하세요. 테두리 없이 한 줄에 한 행씩, 칸은 입력과 같은 꼴로 적습니다."
        );
        return Steps { difference: missing, words };
    }
    if printed < rounds && trial.run.errors.contains(GAP) {
        return in_order(text!(
            "No difference up to round {printed} of {rounds}. Only the first {MOST_MEGABYTES} MB of standard error are read, so try a smaller input.",
            "판 {rounds}개 중 {printed}개까지는 규칙과 같습니다. 표준 에러는 처음 {MOST_MEGABYTES} MB만 읽으니 더 작은 입력으로 해 보세요."
        ));
    }
    let words = match (&missing, is_right) {
        (Some(_), true) => text!(
            "No difference, with boards for {printed} of {all}.",
            "판 {all} 중 {printed}개를 출력했고, 규칙과 다른 곳은 없습니다."; all
        ),
        (Some(_), false) if has_start && printed + 1 == rounds => text!(
            "The boards are right up to round {printed}, but the last of {all} is missing. Either the program stops too soon, or it prints before each round and not after.",
            "판 {all} 중 {printed}개까지는 규칙과 같지만 마지막 판이 없습니다. 한 차례 일찍 멈추거나, 차례가 끝난 뒤가 아니라 시작하기 전에 출력하고 있습니다."; all
        ),
        (Some(_), false) => text!(
            "The boards are right up to round {printed}, but then they stop. The rules play {all}.",
            "판 {printed}개까지는 규칙과 같지만 거기서 끊깁니다. 규칙대로라면 판이 {all} 나옵니다."; all
        ),
        (None, true) => {
            text!("Every board is right, for {all}.", "판 {all}가 모두 규칙과 같습니다."; all)
        }
        (None, false) if printed > rounds => text!(
            "No cell differs, but the rules end after {all} and the program prints {printed}. Look at when it stops.",
            "값이 다른 칸은 없지만, 규칙대로라면 판이 {all}인데 {printed}개를 출력했습니다. 멈추는 조건을 살펴보세요."; all
        ),
        (None, false) if has_start => text!(
            "Every board is right, for {all}, if the first is the starting board. Look at how the rounds are counted and the answer is worked out.",
            "첫 판을 시작할 때의 판으로 보면, 판 {all}가 모두 규칙과 같습니다. 차례를 세고 답을 구하는 부분을 살펴보세요."; all
        ),
        (None, false) => text!(
            "Every board is right, for {all}. Look at how the answer is worked out from them.",
            "판 {all}가 모두 규칙과 같습니다. 판에서 답을 구하는 부분을 살펴보세요."; all
        ),
    };
    Steps { difference: missing.filter(|_| !is_right), words }
}

fn about_the_series(Series { every, first }: Series) -> Option<Text> {
    let number = first + 1;
    (every > 1).then(|| text!(
        "The program seems to print {every} boards at a time, and number {number} of each was compared.",
        "한 번에 판을 {every}개씩 출력하는 것으로 보고, 그중 {number}번 판만 비교했습니다."
    ))
}

fn describe(difference: &Difference) -> Text {
    let Difference { round, cell, right, printed, .. } = difference;
    let (row, col) = (cell.0 + 1, cell.1 + 1);
    let [expected, got] = [difference.expected(), difference.got()].map(|word| match word {
        Some(word) => Text::same(format!("`{}`", excerpt(word, 1, 20))),
        None => text!("no cell", "없음"),
    });
    let place = text!(
        "Round {round} is the first to differ, at row {row}, column {col}: expected {expected}, got {got}.",
        "차례 {round}의 {row}행 {col}열에서 처음 달라집니다. 올바른 값은 {expected}, 출력한 값은 {got}입니다.";
        expected, got
    );
    let (rows, cols, height) = (right.len(), right[0].len(), printed.len());
    let size = match printed.get(cell.0).map(Vec::len) {
        _ if height < rows => text!(
            "The printed board has {height} of its {rows} rows.",
            "출력한 판에는 {rows}행 중 {height}행만 있습니다."
        ),
        Some(width) if width != cols => {
            text!(
                "That row has {width} cells, not {cols}.",
                "그 행은 {cols}칸이어야 하는데 {width}칸입니다."
            )
        }
        _ => return place,
    };
    Text::join([&place, &size], " ")
}
