// Checks the constraint that `problem.toml` cannot state: water flows on at most 2,000 days.
//
// The layout and the limits are already checked. Exit code 0 accepts the input; code 1 rejects
// it, with the reason on standard error. At most 2,001 days are played, each in O(N^2).

#include <cstddef>
#include <cstdlib>
#include <iostream>
#include <utility>
#include <vector>

using Grid = std::vector<std::vector<int>>;
using Tank = std::pair<int, int>;

const int MOST_DAYS = 2000;
const Tank STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Plays one day, and says whether a valve opened. A group can level out as soon as it is
// found, since its tanks are marked and no later group looks at them.
bool play_day(Grid& water, int low, int high) {
    const int size = static_cast<int>(water.size());
    Grid seen(size, std::vector<int>(size, false));
    std::vector<Tank> group;
    bool has_flowed = false;
    for (int start = 0; start < size * size; ++start) {
        const int start_row = start / size, start_col = start % size;
        if (seen[start_row][start_col]) {
            continue;
        }
        seen[start_row][start_col] = true;
        group.assign(1, {start_row, start_col});
        int total = 0;
        for (std::size_t next = 0; next < group.size(); ++next) {
            const auto [row, col] = group[next];
            total += water[row][col];
            for (const auto& [dr, dc] : STEPS) {
                const int r = row + dr, c = col + dc;
                if (r < 0 || r >= size || c < 0 || c >= size || seen[r][c]) {
                    continue;
                }
                const int difference = std::abs(water[row][col] - water[r][c]);
                if (low <= difference && difference <= high) {
                    seen[r][c] = true;
                    group.push_back({r, c});
                    has_flowed = true;
                }
            }
        }
        for (const auto& [row, col] : group) {
            water[row][col] = total / static_cast<int>(group.size());
        }
    }
    return has_flowed;
}

int main() {
    int size = 0, low = 0, high = 0;
    std::cin >> size >> low >> high;
    Grid water(size, std::vector<int>(size));
    for (auto& line : water) {
        for (int& litres : line) {
            std::cin >> litres;
        }
    }
    for (int day = 1; play_day(water, low, high); ++day) {
        if (day > MOST_DAYS) {
            std::cerr << "water flows on more than " << MOST_DAYS << " days\n";
            return 1;
        }
    }
    return 0;
}
