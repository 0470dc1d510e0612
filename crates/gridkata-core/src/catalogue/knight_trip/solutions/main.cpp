// A fresh breadth-first search on each board, with the knight's moves as its steps.
//
// The search reaches the cells that are one move away, then those that are two moves away,
// and so on. So the first time that it gets to the target, it has used the fewest moves.
//
// Each cell is queued at most once: O(l * l) time and memory for a board of side l.

#include <iostream>
#include <queue>
#include <vector>

struct Cell {
    int row = 0;
    int col = 0;
};

constexpr int UNREACHED = -1;
constexpr int MOVES[][2] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};

// The least number of moves that take the knight from start to target.
int fewest_moves(int side, Cell start, Cell target) {
    // The table and the queue are made here, so nothing is left from the board before.
    std::vector<std::vector<int>> moves(side, std::vector<int>(side, UNREACHED));
    std::queue<Cell> queue;
    moves[start.row][start.col] = 0;
    queue.push(start);
    while (!queue.empty()) {
        const auto [row, col] = queue.front();
        queue.pop();
        // Checking as a cell leaves the queue also covers a start on the target.
        if (row == target.row && col == target.col) {
            return moves[row][col];
        }
        for (const auto& [down, right] : MOVES) {
            const int r = row + down;
            const int c = col + right;
            if (r < 0 || r >= side || c < 0 || c >= side) {
                continue;
            }
            // Mark a cell as it enters the queue, so that it cannot enter twice.
            if (moves[r][c] == UNREACHED) {
                moves[r][c] = moves[row][col] + 1;
                queue.push({r, c});
            }
        }
    }
    return UNREACHED;  // cannot happen on a board of side 4 or more
}

int main() {
    int boards = 0;
    std::cin >> boards;
    for (int board = 0; board < boards; ++board) {
        int side = 0;
        Cell start;
        Cell target;
        std::cin >> side >> start.row >> start.col >> target.row >> target.col;
        std::cout << fewest_moves(side, start, target) << '\n';
    }
}
