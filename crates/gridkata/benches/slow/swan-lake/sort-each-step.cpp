#include <algorithm>
#include <functional>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int melts[1500][1500];
bool seen[1500][1500];
const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};

int main() {
    int rows, cols;
    cin >> rows >> cols;
    vector<int> water, swans;
    for (int r = 0; r < rows; r++) {
        string line;
        cin >> line;
        for (int c = 0; c < cols; c++) {
            melts[r][c] = line[c] == 'X' ? -1 : 0;
            if (line[c] != 'X') water.push_back(r * cols + c);
            if (line[c] == 'L') swans.push_back(r * cols + c);
        }
    }
    for (size_t i = 0; i < water.size(); i++) {
        int r = water[i] / cols, c = water[i] % cols;
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= rows || x < 0 || x >= cols || melts[y][x] >= 0) continue;
            melts[y][x] = melts[r][c] + 1;
            water.push_back(y * cols + x);
        }
    }

    vector<pair<int, int>> open = {{0, swans[0]}};
    seen[swans[0] / cols][swans[0] % cols] = true;
    while (!open.empty()) {
        sort(open.begin(), open.end(), greater<pair<int, int>>()); // slow
        auto [day, cell] = open.back();
        open.pop_back();
        if (cell == swans[1]) {
            cout << day << '\n';
            break;
        }
        for (int d = 0; d < 4; d++) {
            int y = cell / cols + dr[d], x = cell % cols + dc[d];
            if (y < 0 || y >= rows || x < 0 || x >= cols || seen[y][x]) continue;
            seen[y][x] = true;
            open.push_back({max(day, melts[y][x]), y * cols + x});
        }
    }
}
