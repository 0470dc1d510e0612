// A table of running totals answers each question with four of its entries.
//
// total[row][col] is the fruit in rows 1..row and columns 1..col. A rectangle is the total
// at its bottom right, without the part above it and the part to its left. Those two parts
// share a corner, which is taken away twice and so has to be added back.
//
// O(N²) time and memory for the table, and then O(1) time for each question.

#include <iostream>
#include <vector>

// The orchard has at most 1,048,576,000 fruit, so even two totals together fit in an int.
using Table = std::vector<std::vector<int>>;

// Reads the orchard and returns its table, numbered from 1.
Table read_running_totals(int size) {
    // Row 0 and column 0 stay 0, so no edge is special.
    Table total(size + 1, std::vector<int>(size + 1, 0));
    for (int row = 1; row <= size; row++) {
        for (int col = 1; col <= size; col++) {
            int fruit;
            std::cin >> fruit;
            const int above = total[row - 1][col];
            const int left = total[row][col - 1];
            const int overlap = total[row - 1][col - 1];  // this is in both of them
            total[row][col] = fruit + above + left - overlap;
        }
    }
    return total;
}

// The fruit in rows x1..x2 and columns y1..y2, both ends included.
int fruit_in(const Table& total, int x1, int y1, int x2, int y2) {
    const int above = total[x1 - 1][y2];
    const int left = total[x2][y1 - 1];
    const int corner = total[x1 - 1][y1 - 1];
    return total[x2][y2] - above - left + corner;
}

int main() {
    // There may be a million numbers to read and 100,000 lines to print. These two calls,
    // and '\n' in place of std::endl, keep that fast.
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);

    int size, questions;
    std::cin >> size >> questions;
    const Table total = read_running_totals(size);
    for (int question = 0; question < questions; question++) {
        int x1, y1, x2, y2;
        std::cin >> x1 >> y1 >> x2 >> y2;  // x is the row
        std::cout << fruit_in(total, x1, y1, x2, y2) << '\n';
    }
}
