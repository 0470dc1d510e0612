// A simulation with one breadth-first search before each meal.
//
// The search gives the steps to every cell that the slime can reach at its present size. The
// jelly is chosen afterwards, since the order in which a search meets cells does not break
// ties as the slime does.
//
// There are fewer than N² meals, and each costs O(N²): O(N⁴) time and O(N²) memory.

#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using Grid = std::vector<std::vector<int>>;

const int EMPTY = 0;
const int SLIME = 9;
const int UNREACHED = -1;
const int STEPS[4][2] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

// The fewest steps from the start to each cell, for a slime of this size.
Grid distances(const Grid& cellar, int start_row, int start_col, int size) {
    const int side = cellar.size();
    Grid steps(side, std::vector<int>(side, UNREACHED));
    steps[start_row][start_col] = 0;
    std::queue<std::pair<int, int>> queue;
    queue.push({start_row, start_col});
    while (!queue.empty()) {
        const auto [row, col] = queue.front();
        queue.pop();
        for (const auto& step : STEPS) {
            const int r = row + step[0], c = col + step[1];
            if (r < 0 || r >= side || c < 0 || c >= side || steps[r][c] != UNREACHED) {
                continue;
            }
            if (cellar[r][c] <= size) {  // a jelly of the same size lets the slime through
                steps[r][c] = steps[row][col] + 1;
                queue.push({r, c});
            }
        }
    }
    return steps;
}

// The time up to the last meal of a slime that starts on this cell.
int seconds_awake(Grid& cellar, int row, int col) {
    const int side = cellar.size();
    int size = 2;
    int meals = 0;  // since it last grew
    int seconds = 0;
    while (true) {
        const Grid steps = distances(cellar, row, col, size);

        // The cells come in reading order, and only a nearer jelly replaces the choice. So
        // a tie goes to the topmost, and then to the leftmost.
        int nearest = UNREACHED;
        for (int r = 0; r < side; r++) {
            for (int c = 0; c < side; c++) {
                if (steps[r][c] == UNREACHED || cellar[r][c] == EMPTY || cellar[r][c] >= size) {
                    continue;
                }
                if (nearest == UNREACHED || steps[r][c] < nearest) {
                    nearest = steps[r][c];
                    row = r;
                    col = c;
                }
            }
        }
        if (nearest == UNREACHED) {
            return seconds;
        }

        seconds += nearest;
        cellar[row][col] = EMPTY;
        meals++;
        if (meals == size) {
            size++;
            meals = 0;
        }
    }
}

int main() {
    int side;
    std::cin >> side;
    Grid cellar(side, std::vector<int>(side));
    int row = 0, col = 0;
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) {
            std::cin >> cellar[r][c];
            if (cellar[r][c] == SLIME) {
                row = r;
                col = c;
                cellar[r][c] = EMPTY;  // or the 9 would act as a huge jelly
            }
        }
    }
    std::cout << seconds_awake(cellar, row, col) << '\n';
}
