// Slide each of the 19 forms of the five shapes over the whole field.
//
// The forms are a table of small drawings, so one loop serves them all, and a slip in one
// of them is easy to see.
//
// Each form has at most N·M places, with four plots each: O(19·4·N·M) time.

#include <algorithm>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

using Grid = std::vector<std::vector<int>>;
using Form = std::vector<std::string>;

// Each form is drawn row by row, and # is a plot.
const Form FORMS[] = {
    // I
    {"####"}, {"#", "#", "#", "#"},
    // O
    {"##", "##"},
    // L
    {"#.", "#.", "##"}, {"###", "#.."}, {"##", ".#", ".#"}, {"..#", "###"},
    // L, mirrored
    {".#", ".#", "##"}, {"#..", "###"}, {"##", "#.", "#."}, {"###", "..#"},
    // S
    {".##", "##."}, {"#.", "##", ".#"},
    // S, mirrored
    {"##.", ".##"}, {".#", "##", "#."},
    // T
    {"###", ".#."}, {".#", "##", ".#"}, {".#.", "###"}, {"#.", "##", "#."},
};

// The largest total yield under this form, wherever it lies in the field.
int best_yield(const Grid& field, const Form& form) {
    const int rows = field.size(), cols = field[0].size();
    const int height = form.size(), width = form[0].size();
    // Where the four plots lie, seen from the top left corner of the drawing.
    std::vector<std::pair<int, int>> plots;
    for (int r = 0; r < height; r++) {
        for (int c = 0; c < width; c++) {
            if (form[r][c] == '#') {
                plots.push_back({r, c});
            }
        }
    }

    int best = 0;
    // These are just the places where the drawing fits, so no plot needs a bounds check.
    for (int top = 0; top + height <= rows; top++) {
        for (int left = 0; left + width <= cols; left++) {
            int total = 0;
            for (const auto& [r, c] : plots) {
                total += field[top + r][left + c];
            }
            best = std::max(best, total);
        }
    }
    return best;
}

int main() {
    std::ios::sync_with_stdio(false);  // there may be 250,000 numbers to read

    int rows, cols;
    std::cin >> rows >> cols;
    Grid field(rows, std::vector<int>(cols));
    for (auto& row : field) {
        for (int& plot : row) {
            std::cin >> plot;
        }
    }

    int answer = 0;
    for (const Form& form : FORMS) {
        answer = std::max(answer, best_yield(field, form));
    }
    std::cout << answer << '\n';
}
