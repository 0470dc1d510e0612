// Try every set of exactly M post offices.
//
// One more open office never makes a house's way longer, so smaller sets need no try. The
// order of the offices does not matter, so these are combinations: at most 1,716.
//
// Each set takes M distances for each house, and there are at most 100 houses: about a
// million distances in all.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <utility>
#include <vector>

using Cells = std::vector<std::pair<int, int>>;

const int HOUSE = 1;
const int OFFICE = 2;
const int FAR = 1000000;  // more than any total: 100 houses, each at most 98 away

// The sum of the distances from each house to the nearest chosen office.
int total_distance(const Cells& houses, const Cells& chosen) {
    int total = 0;
    for (const auto& [row, col] : houses) {
        int nearest = FAR;
        for (const auto& [r, c] : chosen) {
            // Nothing blocks the way, so a distance needs no search.
            nearest = std::min(nearest, std::abs(row - r) + std::abs(col - c));
        }
        total += nearest;
    }
    return total;
}

// The smallest total if `missing` more offices, from index `start` on, join the chosen.
int best_total(const Cells& houses, const Cells& offices, Cells& chosen, int start, int missing) {
    if (missing == 0) {
        return total_distance(houses, chosen);
    }
    const int count = offices.size();
    int best = FAR;
    for (int i = start; i < count; i++) {
        chosen.push_back(offices[i]);
        // Going on from i + 1 makes each set once, and not once in every order.
        best = std::min(best, best_total(houses, offices, chosen, i + 1, missing - 1));
        chosen.pop_back();  // undo the choice before the next one
    }
    return best;
}

int main() {
    int side, keep;
    std::cin >> side >> keep;
    Cells houses, offices;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            int cell;
            std::cin >> cell;
            if (cell == HOUSE) {
                houses.push_back({row, col});
            } else if (cell == OFFICE) {
                offices.push_back({row, col});
            }
        }
    }

    Cells chosen;
    std::cout << best_total(houses, offices, chosen, 0, keep) << '\n';
}
