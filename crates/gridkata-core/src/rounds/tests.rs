use super::*;
use crate::grid::{Grid, Size};
use crate::input::CellValue;
use crate::rng::Rng;

type Board = Vec<Vec<String>>;

fn rounds(cols: usize, boards: &[&[CellValue]]) -> Rounds {
    let grid = |own: &[CellValue]| Grid::new(Size { rows: own.len() / cols, cols }, own.to_vec());
    let mut rounds = Rounds::new(grid(boards[0]), usize::MAX);
    boards[1..].iter().for_each(|own| rounds.add(|| grid(own)));
    rounds
}

/// The round, the row and the column from 1, and the two values.
fn found(rounds: &Rounds, text: &str) -> Option<String> {
    let own = rounds.compare(text, End::WrongAnswer).difference?;
    let [expected, got] = [own.expected(), own.got()].map(|word| word.unwrap_or("none"));
    Some(format!("{} {} {} {expected} {got}", own.round, own.cell.0 + 1, own.cell.1 + 1))
}

fn rows(board: &Board, row: impl Fn(&[String]) -> String, between: &str) -> String {
    Vec::from_iter(board.iter().map(|own| row(own))).join(between)
}

fn list(row: &[String]) -> String {
    format!("[{}]", row.join(", "))
}

const STYLES: [fn(&Board) -> String; 19] = [
    |board| rows(board, |row| row.join(" "), "\n"),
    |board| rows(board, |row| row.join(" ") + " ", "\r\n"),
    |board| rows(board, |row| row.join("\t"), "\n\n"),
    |board| rows(board, |row| row.iter().map(|own| format!("{own:>4}")).collect(), "\n"),
    |board| rows(board, |row| row.join(","), "\n"),
    |board| rows(board, <[String]>::concat, "\n"),
    |board| rows(board, list, "\n"),
    |board| rows(board, list, " "),
    |board| format!("board: {}", rows(board, |row| row.join(" "), "\n")),
    |board| rows(board, |row| format!("[DEBUG] {} <- here", row.join(" ")), "\n"),
    |board| rows(board, |row| format!("[{}]", row.join("][")), "\n"),
    |board| rows(board, |row| format!("[np.int64({})]", row.join("), np.int64(")), "\n"),
    |board| rows(board, |row| format!("['{}', '\\n']", row.join("', '")), "\n"),
    |board| board.iter().zip(0..).map(|(row, at)| format!("{at}: {}\n", row.join(" "))).collect(),
    |board| format!("board = [{}]", rows(board, list, ", ")),
    |board| format!("[{}]", rows(board, list, ",\n ")),
    |board| format!("[{}]", rows(board, |row| format!("[{}]", row.join(",\n  ")), ",\n ")),
    |board| rows(board, |row| format!("row: ['{}']", row.join("', '")), "\n"),
    |board| format!("[{}]", rows(board, |row| format!("'{}'", row.concat()), ", ")),
];

const LABELS: [fn(usize) -> String; 8] = [
    |_| String::new(),
    |_| "\n".to_owned(),
    |round| format!("day {round}\n"),
    |round| format!("\nafter round {round}:\n"),
    |round| format!("{round}\n"),
    |round| format!("[{round}]\n"),
    |round| format!("=== {round}일째 ===\n\n"),
    |_| "-----\n".to_owned(),
];

#[test]
fn a_wrong_cell_is_found_however_the_boards_are_printed() {
    let mut rng = Rng::new(1);
    for (style, label) in STYLES.iter().flat_map(|own| LABELS.map(|label| (own, label))) {
        for turn in 0..24 {
            let (size, count) =
                (Size { rows: 2 + rng.below(4), cols: 2 + rng.below(4) }, 1 + turn % 4);
            let (is_lake, has_start) = (turn % 3 == 0, turn % 2 == 0);
            let alphabet = if is_lake { [b'.', b'X', b'L'].map(i32::from) } else { [0, 4, 7] };
            let mut draw = |_| Vec::from_iter(size.positions().map(|_| rng.choose(&alphabet[..2])));
            let mut boards = Vec::from_iter((0..=count).map(&mut draw));
            // The start is told from the first round by its values.
            (boards[0][0], boards[1][0]) = (alphabet[0], alphabet[1]);
            let mut rounds = rounds(size.cols, &Vec::from_iter(boards.iter().map(Vec::as_slice)));
            if is_lake {
                rounds = rounds.of_symbols(".XL", None);
            }
            let print = |boards: &[Vec<CellValue>]| -> String {
                let spelt = |row: &[CellValue]| row.iter().map(|&own| rounds.spell(own)).collect();
                let shown = boards.iter().enumerate().skip(usize::from(!has_start));
                let text = |own: &[CellValue]| style(&own.chunks(size.cols).map(spelt).collect());
                shown.map(|(round, own)| label(round) + &text(own) + "\n").collect()
            };
            let right = rounds.compare(&print(&boards), End::RightAnswer);
            assert_eq!((right.agreeing(), right.printed), (count, count), "{}", print(&boards));

            let (round, index) = (1 + rng.below(count), rng.below(size.cells()));
            let was = rounds.spell(std::mem::replace(&mut boards[round][index], alphabet[2]));
            let ((row, col), now) = (size.cell(index), rounds.spell(alphabet[2]));
            let wanted = format!("{round} {} {} {was} {now}", row + 1, col + 1);
            assert_eq!(found(&rounds, &print(&boards)), Some(wanted), "{}", print(&boards));
        }
    }
}

#[test]
fn wide_numbers_without_spaces_are_cut_nearest_to_the_rules() {
    let rounds = rounds(3, &[&[0, 0, 0, 0, 0, 0], &[0, 1, 0, -1, 10, 9]]);
    assert_eq!(found(&rounds, "010\n-1109\n"), None);
    assert_eq!(found(&rounds, "0100\n-1109\n").unwrap(), "1 1 2 1 10");
    assert_eq!(found(&rounds, "010\n-199\n").unwrap(), "1 2 2 10 9");
}

#[test]
fn a_faulty_row_is_a_difference_and_not_a_label() {
    let rounds = rounds(3, &[&[0; 9], &[1; 9], &[2; 9]]);
    let with = |row: &str| found(&rounds, &format!("1 1 1\n1 1 1\n{row}\n2 2 2\n2 2 2\n2 2 2\n"));
    assert_eq!(with("1.0 1.0 1.0"), None);
    assert_eq!(with("1 1.5 1").unwrap(), "1 3 2 1 1.5");
    assert_eq!(with("1 None 1").unwrap(), "1 3 2 1 None");
    assert_eq!(with("1 1").unwrap(), "1 3 3 1 none");
    assert_eq!(with("1 1 1 7").unwrap(), "1 3 4 none 7");
}

#[test]
fn labels_of_numbers_are_not_rows() {
    let square = rounds(3, &[&[0; 9], &[1; 9], &[2; 9], &[3; 9]]);
    let text = String::from_iter(
        (1..=3).map(|n| format!("{n} 40\n") + &format!("{n} {n} {n}\n").repeat(3)),
    );
    assert_eq!(square.compare(&text, End::RightAnswer).agreeing(), 3);
    let tiny = rounds(2, &[&[0; 4], &[1; 4], &[2; 4]]);
    assert_eq!(tiny.compare("8 3\n1 1\n1 1\n\n5 2\n2 2\n2 2\n", End::RightAnswer).agreeing(), 2);
}

#[test]
fn a_first_round_that_changes_nothing_is_told_from_the_start() {
    let idle = rounds(2, &[&[1; 4], &[1; 4], &[2; 4]]);
    for text in ["1 1\n1 1\n2 2\n2 2\n", "1 1\n1 1\n1 1\n1 1\n2 2\n2 2\n"] {
        assert_eq!(idle.compare(text, End::RightAnswer).agreeing(), 2, "{text}");
    }
    let one = rounds(2, &[&[1; 4], &[1, 1, 1, 2]]);
    assert_eq!(found(&one, "1 1\n1 1\n").unwrap(), "1 2 2 2 1");
    let only_start = one.compare("1 1\n1 1\n", End::RightAnswer);
    assert!(only_start.has_start && only_start.difference.is_none());
    assert_eq!(only_start.missing.unwrap().cell, (1, 1));
}

#[test]
fn any_text_is_read_without_a_panic() {
    let (mut rng, signs) = (Rng::new(2), Vec::from_iter("[]], 01-.X\n\n'한".chars()));
    let numbers = rounds(2, &[&[0; 4], &[1; 4], &[0; 4]]);
    let lake = rounds(1, &[&[88], &[46]]).of_symbols(".X", None);
    for _ in 0..3000 {
        let text = String::from_iter((0..rng.below(40)).map(|_| rng.choose(&signs)));
        for own in [numbers.compare(&text, End::WrongAnswer), lake.compare(&text, End::RightAnswer)]
        {
            assert!(own.agreeing() <= own.printed, "{text}");
        }
    }
}

#[test]
fn a_text_that_is_cut_anywhere_shows_no_false_difference() {
    let rounds = rounds(2, &[&[0; 4], &[10, 21, 32, 43], &[54, 65, 76, 87]]);
    let text = "10 21\n32 43\n54 65\n76 87\n";
    for length in 0..=text.len() {
        let own = rounds.compare(&text[..length], End::CutShort);
        assert_eq!((own.agreeing(), own.printed), (length / 12, length / 12), "{length}");
    }
}

const DAYS: [&[CellValue]; 4] = [&[1; 12], &[2; 12], &[3; 12], &[4; 12]];

/// A board of three rows and four columns, with one value.
fn all(value: CellValue) -> String {
    format!("{value} {value} {value} {value}\n").repeat(3)
}

#[test]
fn numbers_that_fill_their_width_are_cut_apart() {
    let rounds = rounds(4, &[&[0; 8], &[0, 7, 10, 0, 10, 10, 10, 100]]);
    assert_eq!(rounds.compare(" 0 710 0\n101010100\n", End::RightAnswer).agreeing(), 1);
    assert_eq!(found(&rounds, " 0 710 1\n101010100\n").unwrap(), "1 1 4 0 1");
    assert_eq!(found(&rounds, " 0-110 0\n101010100\n").unwrap(), "1 1 2 7 -1");
    assert_eq!(found(&rounds, "0 7 10\n10 10 10 100\n").unwrap(), "1 1 4 0 none");
}

#[test]
fn the_numbers_of_rows_and_columns_are_no_cells() {
    let board =
        |value| format!("  1 2 3 4\n1 | {0}2 | {0}3 | {0}", format!("{value} ").repeat(4) + "\n");
    assert_eq!(found(&rounds(4, &DAYS), &[2, 3, 9].map(board).join("\n")).unwrap(), "3 1 1 4 9");
}

#[test]
fn of_several_boards_in_a_round_the_one_that_follows_the_rules_is_compared() {
    let rounds = rounds(4, &DAYS);
    let forms: [fn(CellValue, CellValue) -> String; 6] = [
        |_, new| format!("{}visited\n{}", all(new), all(0)),
        |old, new| format!("before\n{}after\n{}", all(old), all(new)),
        |old, new| format!("visited {old}\n{}day {old}\n{}", all(0), all(new)),
        |_, new| format!("grid = {:?}\nseen = {:?}\n", [[new; 4]; 3], [[0; 4]; 3]),
        |old, new| all(old) + &all(new),
        |_, new| all(new).repeat(2),
    ];
    for form in forms {
        let text = |last: CellValue| form(1, 2) + &form(2, 3) + &form(3, last);
        assert_eq!(rounds.compare(&text(4), End::RightAnswer).agreeing(), 3, "{}", text(4));
        let wrong = rounds.compare(&text(5), End::WrongAnswer);
        assert_eq!(wrong.difference.map(|own| own.round), Some(3), "{}", text(5));
    }
}

#[test]
fn neither_changing_labels_nor_one_repeated_board_hide_a_wrong_round() {
    let rounds = rounds(4, &DAYS);
    let text = format!("first\n{}second\n{}third\n{}", all(2), all(9), all(4));
    assert_eq!(found(&rounds, &text).unwrap(), "2 1 1 3 9");
    let trailing = [9, 2, 3].map(|value| all(value) + "sum 17\n").concat();
    assert_eq!(found(&rounds, &trailing).unwrap(), "1 1 1 2 9");
    assert_eq!(found(&rounds, &[2, 2, 2, 2, 2].map(all).concat()).unwrap(), "2 1 1 3 2");
    assert_eq!(found(&rounds, &[2, 2, 3, 4].map(all).concat()).unwrap(), "2 1 1 3 2");
}

#[test]
fn a_board_of_the_wrong_size_is_not_passed_over() {
    let rounds = rounds(4, &DAYS);
    let low = |value| all(value)[8..].to_owned();
    assert_eq!(found(&rounds, &[2, 3, 4].map(low).join("\n")).unwrap(), "1 3 1 2 none");
    assert_eq!(found(&rounds, &[all(2), all(3), low(4)].join("\n")).unwrap(), "3 3 1 4 none");
    let narrow = [all(2), "3 3 3\n".repeat(3), all(4)];
    for between in ["", "\n"] {
        assert_eq!(found(&rounds, &narrow.join(between)).unwrap(), "2 1 4 3 none");
    }
    let lake = self::rounds(2, &[&[88; 4], &[88, 88, 46, 46]]).of_symbols(".XL", None);
    assert_eq!(found(&lake, "XX\nOO\n").unwrap(), "1 2 1 . O");
}
