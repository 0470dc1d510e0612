// Melt the lake with one queue, and join its ponds with union-find.
//
// The queue holds cells in the order in which they turn to water. When its turn comes, a
// cell joins the open water beside it and queues the ice beside it for tomorrow. The swans
// meet on the first day that ends with both in one pond.
//
// Each cell is queued at most once: little more than O(R·C) time, and O(R·C) memory.

#include <iostream>
#include <numeric>
#include <queue>
#include <string>
#include <utility>
#include <vector>

const char ICE = 'X';
const char SWAN = 'L';
const char OUTSIDE = '#';
// Two marks, because a queued cell may be ice until tomorrow and must not be joined yet.
const char QUEUED = 'q';
const char OPEN = 'o';

// Union-find: two cells are in one pond when their parents lead to one root.
class Ponds {
    std::vector<int> parent;  // a root is its own parent
    std::vector<int> size;    // for a root, the number of cells in its pond

public:
    explicit Ponds(int cells) : parent(cells), size(cells, 1) {
        std::iota(parent.begin(), parent.end(), 0);  // 0, 1, 2 and so on
    }

    int root(int cell) const {
        while (parent[cell] != cell) {
            cell = parent[cell];
        }
        return cell;
    }

    void join(int first, int second) {
        int large = root(first), small = root(second);
        if (large == small) {
            return;
        }
        // Hang the smaller pond under the larger, so that the way to a root stays short.
        if (size[large] < size[small]) {
            std::swap(large, small);
        }
        parent[small] = large;
        size[large] += size[small];
    }
};

int days_to_meet(std::string& lake, int width) {
    const int cells = lake.size();
    const int first_swan = lake.find(SWAN), second_swan = lake.rfind(SWAN);

    // Day 0 is all the water, with the swans' own cells and the ponds that have no swan.
    std::queue<int> queue;
    for (int cell = 0; cell < cells; cell++) {
        if (lake[cell] != ICE && lake[cell] != OUTSIDE) {
            lake[cell] = QUEUED;
            queue.push(cell);
        }
    }

    Ponds ponds(cells);
    for (int day = 0;; day++) {
        // What is in the queue now is today's. What the loop adds is tomorrow's.
        const int today = queue.size();
        for (int done = 0; done < today; done++) {
            const int cell = queue.front();
            queue.pop();
            lake[cell] = OPEN;
            // Of two neighbours, the one that comes later finds the other open. So two
            // cells that melt on the same day are joined as well.
            for (const int beside : {cell - width, cell + width, cell - 1, cell + 1}) {
                if (lake[beside] == OPEN) {
                    ponds.join(cell, beside);
                } else if (lake[beside] == ICE) {
                    lake[beside] = QUEUED;
                    queue.push(beside);
                }
            }
        }
        // All the ice melts in the end, so some day passes this test.
        if (ponds.root(first_swan) == ponds.root(second_swan)) {
            return day;
        }
    }
}

int main() {
    std::ios::sync_with_stdio(false);

    int rows, cols;
    std::cin >> rows >> cols;
    // A frame round the lake saves all bounds checks. The rows are joined into one string,
    // so a cell is one number and a step up or down changes it by `width`.
    const int width = cols + 2;
    std::string lake(width, OUTSIDE);
    for (int row = 0; row < rows; row++) {
        std::string line;
        std::cin >> line;
        lake += OUTSIDE + line + OUTSIDE;
    }
    lake.append(width, OUTSIDE);
    std::cout << days_to_meet(lake, width) << '\n';
}
