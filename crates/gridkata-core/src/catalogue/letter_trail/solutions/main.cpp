// Try every trail with a depth-first search that marks letters, not stones.
//
// A letter is marked while its stone is on the trail, and is free again once the search
// steps back. A stone needs no mark of its own: its letter bars the way back to it.
//
// A trail has at most 26 stones, and at most 3 ways to go on from each. That bounds the
// time by O(3^26), but repeated letters end nearly all trails far sooner.

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

const int LETTERS = 26;
const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int rows, cols;
std::vector<std::string> stones;
bool used[LETTERS];  // the letters on the trail; a set or a string would be too slow
int best = 0;

// Tries every way to go on with a trail of `length` stones that ends at (row, col).
void walk(int row, int col, int length) {
    best = std::max(best, length);
    for (const auto& step : STEPS) {
        const int r = row + step[0], c = col + step[1];
        if (0 <= r && r < rows && 0 <= c && c < cols) {
            const int letter = stones[r][c] - 'A';
            if (!used[letter]) {
                used[letter] = true;
                walk(r, c, length + 1);
                used[letter] = false;  // other trails may use it
            }
        }
    }
}

int main() {
    std::cin >> rows >> cols;
    stones.resize(rows);
    for (std::string& line : stones) {
        std::cin >> line;
    }
    used[stones[0][0] - 'A'] = true;  // the first stone is on every trail
    walk(0, 0, 1);
    std::cout << best << '\n';
}
