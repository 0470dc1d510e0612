"""Accepts any completion of the puzzle.

The arguments are the files INPUT, OUTPUT and ANSWER; the last is not needed. The output
is read word by word, as every other is. Exit code 0 accepts it; code 1 rejects it, with
the reason on standard error. Rows and columns in a reason count from 1.
"""

import sys
from pathlib import Path

SIZE = 9
CELLS = SIZE * SIZE
BLANK = "0"
DIGITS = set("123456789")


def read_words(path: str) -> list[str]:
    """The words of a file, which may hold any bytes at all."""
    return [word.decode("ascii", "replace") for word in Path(path).read_bytes().split()]


def groups() -> dict[str, list[int]]:
    """The cells of every row, column and box, under its name."""
    cells: dict[str, list[int]] = {}
    for cell in range(CELLS):
        row, col = divmod(cell, SIZE)
        top, left = row // 3 * 3 + 1, col // 3 * 3 + 1
        box = f"the box of rows {top} to {top + 2} and columns {left} to {left + 2}"
        for name in f"row {row + 1}", f"column {col + 1}", box:
            cells.setdefault(name, []).append(cell)
    return cells


def fault(puzzle: list[str], output: list[str]) -> str:
    """Why the output is no completion of the puzzle, or an empty string if it is one."""
    if not output:
        return "the output is empty, but the puzzle has a completion"
    if len(output) != CELLS:
        words = "1 word" if len(output) == 1 else f"{len(output)} words"
        return f"expected one grid of {CELLS} digits with spaces between them, but found {words}"

    for cell, (given, word) in enumerate(zip(puzzle, output)):
        place = f"row {cell // SIZE + 1}, column {cell % SIZE + 1}"
        if word not in DIGITS and word != BLANK:
            return f"{place} does not hold a digit from 1 to 9"
        if given not in (BLANK, word):
            return f"{place} holds {word}, but its given digit is {given}"
        if word == BLANK:
            return f"{place} is still blank"

    for name, cells in groups().items():
        digits = [output[cell] for cell in cells]
        for digit in digits:
            if digits.count(digit) > 1:
                return f"{name} holds the digit {digit} more than once"
    return ""


def main() -> None:
    reason = fault(read_words(sys.argv[1]), read_words(sys.argv[2]))
    if reason:
        print(reason, file=sys.stderr)
        sys.exit(1)


if __name__ == "__main__":
    main()
