//! Whether digits keep the rules of sudoku.

use crate::grid::{Cell, Grid, Size};
use crate::input::Input;
use crate::text::{Text, text};

/// Two cells of one row, column or box that hold the same digit.
pub fn repeated(grid: &Grid<i32>) -> Option<[Cell; 2]> {
    let meet =
        |a: Cell, b: Cell| a.0 == b.0 || a.1 == b.1 || (a.0 / 3, a.1 / 3) == (b.0 / 3, b.1 / 3);
    let mut filled = grid.size().positions().filter(|&cell| grid[cell] != 0);
    filled.find_map(|cell| {
        let first = grid.all(grid[cell]).find(|&other| other < cell && meet(other, cell))?;
        Some([first, cell])
    })
}

pub fn clash(grid: &Grid<i32>) -> Option<Text> {
    let cells = repeated(grid)?;
    let ([first, second], digit) = (cells.map(|cell| name(grid.size(), cell)), grid[cells[0]]);
    Some(text!(
        "the digit {digit} at {second} repeats the one at {first}",
        "{first}과 {second}에 같은 숫자({digit})가 있습니다"; first, second
    ))
}

/// Why an output is no completion of the input.
pub fn fault(input: &Input, output: &str) -> Option<Text> {
    let given = input.grid();
    let digit = |word: &str| match word.as_bytes() {
        [digit @ b'1'..=b'9'] => Some(i32::from(digit - b'0')),
        _ => None,
    };
    let digits: Option<Vec<i32>> = output.split_ascii_whitespace().map(digit).collect();
    let Some(digits) = digits.filter(|digits| digits.len() == given.size().cells()) else {
        return Some(text!(
            "the output is not 81 digits from 1 to 9 with spaces between them",
            "출력이 공백으로 나뉜 1부터 9까지의 숫자 81개가 아닙니다"
        ));
    };
    let grid = Grid::new(given.size(), digits);
    let changed =
        grid.size().positions().find(|&cell| given[cell] != 0 && given[cell] != grid[cell]);
    let Some(changed) = changed else { return clash(&grid) };
    let at = name(grid.size(), changed);
    Some(text!("the given digit at {at} is changed", "{at}에 주어진 숫자가 바뀌었습니다"; at))
}

fn name(size: Size, cell: Cell) -> Text {
    size.name(size.index(cell))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::find;
    use crate::text::Lang;

    /// A full grid, with `shift` added to every digit.
    fn completion(shift: usize) -> String {
        Size::square(9)
            .draw_numbers(|(row, col)| ((row * 3 + row / 3 + col + shift) % 9 + 1) as i32)
    }

    fn fault_of(first_given: i32, output: &str) -> Option<String> {
        let given =
            Size::square(9).draw_numbers(|cell| if cell == (0, 0) { first_given } else { 0 });
        let input = find("sudoku").unwrap().read_input(given.as_bytes()).unwrap();
        fault(&input, output).map(|words| words.get(Lang::En).to_owned())
    }

    #[test]
    fn any_completion_is_right() {
        assert_eq!([0, 4].map(|shift| fault_of(0, &completion(shift))), [None, None]);
    }

    #[test]
    fn a_wrong_output_is_told_its_fault() {
        let latin = Size::square(9).draw_numbers(|(row, col)| ((row + col) % 9 + 1) as i32);
        let faults = [
            (completion(1), "the given digit at row 1, column 1 is changed"),
            (latin, "the digit 2 at row 2, column 1 repeats the one at row 1, column 2"),
            (completion(0).repeat(2), "not 81 digits"),
            (completion(0).replace('9', "0"), "not 81 digits"),
        ];
        for (output, wanted) in faults {
            assert!(fault_of(1, &output).unwrap().contains(wanted), "{output}");
        }
    }
}
