// Try all sequences of five moves by recursion, and make every move on a copy of the frame.
//
// No move makes the largest tile smaller, so shorter sequences need no look of their own.
// Every move comes down to one task: slide a line of tiles towards its start.
//
// There are 4^5 = 1,024 sequences: O(4^5 · N²) time.

#include <algorithm>
#include <iostream>
#include <vector>

using Line = std::vector<int>;
using Frame = std::vector<Line>;

enum Side { UP, DOWN, LEFT, RIGHT };

const int EMPTY = 0;
const int MOVES = 5;

// The line after its tiles have slid towards its start.
Line slide_line(const Line& line) {
    Line tiles;
    bool can_merge = false;  // is there a last tile, and one that no merge has made?
    for (const int tile : line) {
        if (tile == EMPTY) {
            continue;
        }
        if (can_merge && tiles.back() == tile) {
            tiles.back() *= 2;
            can_merge = false;
        } else {
            tiles.push_back(tile);
            can_merge = true;
        }
    }
    tiles.resize(line.size(), EMPTY);
    return tiles;
}

// The cell of row or column `index` that lies `distance` cells away from one side.
int& cell(Frame& frame, Side side, int index, int distance) {
    const int n = frame.size();
    const int place = (side == UP || side == LEFT) ? distance : n - 1 - distance;
    return (side == UP || side == DOWN) ? frame[place][index] : frame[index][place];
}

// Slides all the tiles towards one side. Each line is read from there, where pairs form.
void slide(Frame& frame, Side side) {
    const int n = frame.size();
    for (int index = 0; index < n; index++) {
        Line line(n);
        for (int distance = 0; distance < n; distance++) {
            line[distance] = cell(frame, side, index, distance);
        }
        line = slide_line(line);
        for (int distance = 0; distance < n; distance++) {
            cell(frame, side, index, distance) = line[distance];
        }
    }
}

// The largest tile that this frame can have after so many more moves.
int largest_tile(const Frame& frame, int moves_left) {
    int best = 0;
    if (moves_left == 0) {
        for (const Line& row : frame) {
            best = std::max(best, *std::max_element(row.begin(), row.end()));
        }
        return best;
    }
    for (const Side side : {UP, DOWN, LEFT, RIGHT}) {
        Frame next = frame;  // the other moves need the frame as it is now
        slide(next, side);
        best = std::max(best, largest_tile(next, moves_left - 1));
    }
    return best;
}

int main() {
    int n;
    std::cin >> n;
    Frame frame(n, Line(n));
    for (Line& row : frame) {
        for (int& tile : row) {
            std::cin >> tile;
        }
    }
    std::cout << largest_tile(frame, MOVES) << '\n';
}
