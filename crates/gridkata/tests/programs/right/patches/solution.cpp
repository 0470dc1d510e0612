// A flood fill from each mossy tile that no earlier fill has reached.
#include <cstring>
#include <iostream>
using namespace std;

const int MOVES = 4;
const int dy[MOVES] = {-1, 1, 0, 0};
const int dx[MOVES] = {0, 0, -1, 1};

int width, height;
bool moss[50][50];
bool visited[50][50];

void peel(int y, int x) {
    visited[y][x] = true;
    for (int d = 0; d < MOVES; d++) {
        int ny = y + dy[d];
        int nx = x + dx[d];
        if (ny < 0 || ny >= height || nx < 0 || nx >= width) continue;
        if (moss[ny][nx] && !visited[ny][nx]) peel(ny, nx);
    }
}

int main() {
    ios::sync_with_stdio(false);
    int courtyards;
    cin >> courtyards;
    while (courtyards--) {
        memset(moss, 0, sizeof moss);
        memset(visited, 0, sizeof visited);
        int tiles;
        cin >> width >> height >> tiles;
        for (int i = 0; i < tiles; i++) {
            int x, y;
            cin >> x >> y;
            moss[y][x] = true;
        }

        int patches = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (moss[y][x] && !visited[y][x]) {
                    peel(y, x);
                    patches++;
                }
            }
        }
        cout << patches << '\n';
    }
}
