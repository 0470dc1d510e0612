// A simulation, one day at a time, with a flood fill to find each day's groups.
//
// All the groups of a day are found before any water moves, so every valve goes by the
// amounts at the start of the day. One grid of marks serves the whole day: a tank is in
// only one group, and is visited only once.
//
// A day costs O(N^2), so D days take O(D*N^2) time: up to 5 million visits to a tank. The
// memory is O(N^2).

#include <cstddef>
#include <cstdlib>
#include <iostream>
#include <utility>
#include <vector>

using Grid = std::vector<std::vector<int>>;
using Tank = std::pair<int, int>;
using Group = std::vector<Tank>;

const std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Today's groups of two or more tanks.
std::vector<Group> find_groups(const Grid& water, int low, int high) {
    const int size = static_cast<int>(water.size());
    std::vector<std::vector<bool>> seen(size, std::vector<bool>(size, false));
    std::vector<Group> groups;
    Group group;
    for (int start_row = 0; start_row < size; ++start_row) {
        for (int start_col = 0; start_col < size; ++start_col) {
            if (seen[start_row][start_col]) {
                continue;
            }
            seen[start_row][start_col] = true;
            // The list is also the queue: the loop goes on to the tanks that it appends.
            group.clear();
            group.push_back({start_row, start_col});
            for (std::size_t next = 0; next < group.size(); ++next) {
                const auto [row, col] = group[next];
                for (const auto& [dr, dc] : STEPS) {
                    const int r = row + dr;
                    const int c = col + dc;
                    if (r < 0 || r >= size || c < 0 || c >= size || seen[r][c]) {
                        continue;
                    }
                    // A shut valve leaves no mark: another valve may lead to that tank.
                    const int difference = std::abs(water[row][col] - water[r][c]);
                    if (low <= difference && difference <= high) {
                        seen[r][c] = true;
                        group.push_back({r, c});
                    }
                }
            }
            if (group.size() > 1) {
                groups.push_back(group);
            }
        }
    }
    return groups;
}

// Gives each tank of the group the group's average, rounded down.
void level_out(Grid& water, const Group& group) {
    const int tanks = static_cast<int>(group.size());
    int total = 0;
    for (const auto& [row, col] : group) {
        total += water[row][col];
    }
    for (const auto& [row, col] : group) {
        water[row][col] = total / tanks;
    }
}

int main() {
    int size = 0;
    int low = 0;
    int high = 0;
    std::cin >> size >> low >> high;
    Grid water(size, std::vector<int>(size));
    for (auto& line : water) {
        for (int& litres : line) {
            std::cin >> litres;
        }
    }

    int days = 0;
    while (true) {
        const std::vector<Group> groups = find_groups(water, low, high);
        // The day on which no valve opens is not counted.
        if (groups.empty()) {
            break;
        }
        for (const Group& group : groups) {
            level_out(water, group);
        }
        ++days;
    }
    std::cout << days << '\n';
    return 0;
}
