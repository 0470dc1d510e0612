// A simulation, one second at a time, with the body in a queue.
//
// In a second only the two ends of the caterpillar change: the head gains a cell, and the
// tail may lose one. A grid of marks tells whether a cell holds the body, with no search.
//
// A second takes constant time, and the walk ends at most N seconds after the last turn:
// O(N² + X) time for the largest X, and O(N² + L) memory.

#include <cstddef>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using Grid = std::vector<std::vector<int>>;

struct Turn {
    int second = 0;
    char letter = 'D';
};

const int EMPTY = 0;
const int LEAF = 1;
const int BODY = 2;

// Right, down, left, up: clockwise, so a turn to the right is the next one in the list.
const int DR[4] = {0, 1, 0, -1};
const int DC[4] = {1, 0, -1, 0};

// The second in which the caterpillar bumps into the fence or its own body.
int last_second(Grid& garden, const std::vector<Turn>& turns) {
    const int size = garden.size();
    int row = 0, col = 0, heading = 0;
    std::queue<std::pair<int, int>> body;  // from the tail to the head
    body.push({row, col});
    garden[row][col] = BODY;

    std::size_t next = 0;  // the first turn that is still to come
    int second = 0;
    while (true) {
        second++;
        row += DR[heading];
        col += DC[heading];
        if (row < 0 || row >= size || col < 0 || col >= size) {
            return second;
        }
        // The tail has not moved yet, so its cell is still in the way.
        if (garden[row][col] == BODY) {
            return second;
        }

        if (garden[row][col] != LEAF) {
            const auto [tail_row, tail_col] = body.front();
            body.pop();
            garden[tail_row][tail_col] = EMPTY;
        }
        garden[row][col] = BODY;  // this also removes a leaf
        body.push({row, col});

        // A turn comes after the move of its second. Three right turns make a left turn.
        if (next < turns.size() && turns[next].second == second) {
            heading = (heading + (turns[next].letter == 'D' ? 1 : 3)) % 4;
            next++;
        }
    }
}

int main() {
    int size, leaves;
    std::cin >> size >> leaves;
    Grid garden(size, std::vector<int>(size, EMPTY));
    for (int i = 0; i < leaves; i++) {
        int row, col;
        std::cin >> row >> col;
        garden[row - 1][col - 1] = LEAF;  // the input counts from 1
    }

    int turn_count;
    std::cin >> turn_count;
    std::vector<Turn> turns(turn_count);
    for (Turn& turn : turns) {
        std::cin >> turn.second >> turn.letter;
    }
    std::cout << last_second(garden, turns) << '\n';
}
