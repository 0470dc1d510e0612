// A breadth-first search in three dimensions, from all the ripe cheeses at once.
//
// The queue starts with every ripe cheese. One round of the search empties what the queue
// holds, and queues the young cheeses that touch those: that is one day. A count of the
// young cheeses tells when to stop, and whether any are left over.
//
// Each place is queued at most once: O(M * N * H) time and memory.

#include <iostream>
#include <queue>
#include <vector>

using Shelf = std::vector<std::vector<int>>;

struct Place {
    int shelf;
    int row;
    int col;
};

constexpr int YOUNG = 0;
constexpr int RIPE = 1;
// Changes of (shelf, row, column): four on the same shelf, then down and up.
constexpr Place STEPS[] = {{0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0}};

// The days until no cheese is young, or -1. Ripens the tower as it goes.
int days_to_ripen(std::vector<Shelf>& tower, int shelves, int rows, int cols) {
    std::queue<Place> queue;
    int young = 0;
    for (int shelf = 0; shelf < shelves; ++shelf) {
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col) {
                if (tower[shelf][row][col] == RIPE) {
                    queue.push({shelf, row, col});
                } else if (tower[shelf][row][col] == YOUNG) {
                    ++young;
                }
            }
        }
    }

    int days = 0;
    // Stop with the last young cheese, so that no idle day is counted after it.
    while (!queue.empty() && young > 0) {
        ++days;
        // The cheeses that are queued in this round wait for the next one.
        for (auto left = queue.size(); left > 0; --left) {
            const Place place = queue.front();
            queue.pop();
            for (const Place& step : STEPS) {
                const int s = place.shelf + step.shelf;
                const int r = place.row + step.row;
                const int c = place.col + step.col;
                if (s < 0 || s >= shelves || r < 0 || r >= rows || c < 0 || c >= cols) {
                    continue;
                }
                if (tower[s][r][c] == YOUNG) {
                    tower[s][r][c] = RIPE;  // this is also its visited mark
                    --young;
                    queue.push({s, r, c});
                }
            }
        }
    }
    return young == 0 ? days : -1;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);

    int cols = 0;
    int rows = 0;
    int shelves = 0;
    std::cin >> cols >> rows >> shelves;  // the width comes first
    std::vector<Shelf> tower(shelves, Shelf(rows, std::vector<int>(cols)));
    for (Shelf& shelf : tower) {
        for (auto& line : shelf) {
            for (int& place : line) {
                std::cin >> place;
            }
        }
    }
    std::cout << days_to_ripen(tower, shelves, rows, cols) << '\n';
}
