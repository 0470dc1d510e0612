// One breadth-first search for each hour, through the warm air and not through the snow.
//
// A search from a corner reaches all the warm air and no closed hollow. The snow that it
// touches is the snow that melts. That snow is only listed during the search and removed
// afterwards, so that the air cannot go on through it in the same hour.
//
// An hour costs O(N*M), and each one clears at least the outermost ring of the field that
// has snow. That makes O(N*M*min(N, M)) time, and the memory is O(N*M).

#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using Grid = std::vector<std::vector<int>>;
using Cell = std::pair<int, int>;

const int BARE = 0;
const int SNOW = 1;
const Cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// The cells of snow that share a side with warm air, each listed once.
std::vector<Cell> snow_touching_air(const Grid& field) {
    const int rows = static_cast<int>(field.size());
    const int cols = static_cast<int>(field[0].size());
    std::vector<Cell> touched;

    // The whole border is bare, so one corner leads to all of it.
    std::vector<std::vector<bool>> seen(rows, std::vector<bool>(cols, false));
    std::queue<Cell> queue;
    seen[0][0] = true;
    queue.push({0, 0});
    while (!queue.empty()) {
        const auto [row, col] = queue.front();
        queue.pop();
        for (const auto& [dr, dc] : STEPS) {
            const int r = row + dr;
            const int c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols || seen[r][c]) {
                continue;
            }
            // Snow gets a mark too, or it would be listed again from another side.
            seen[r][c] = true;
            if (field[r][c] == SNOW) {
                touched.push_back({r, c});
            } else {
                queue.push({r, c});
            }
        }
    }
    return touched;
}

int main() {
    int rows = 0;
    int cols = 0;
    std::cin >> rows >> cols;
    Grid field(rows, std::vector<int>(cols));
    for (auto& line : field) {
        for (int& cell : line) {
            std::cin >> cell;
        }
    }

    int hours = 0;
    int last_melted = 0;
    while (true) {
        const std::vector<Cell> melting = snow_touching_air(field);
        // If any snow were left, the air would touch some of it.
        if (melting.empty()) {
            break;
        }
        for (const auto& [row, col] : melting) {
            field[row][col] = BARE;
        }
        ++hours;
        last_melted = static_cast<int>(melting.size());
    }

    // What melted in the last hour is all that was left at its start.
    std::cout << hours << '\n' << last_melted << '\n';
    return 0;
}
