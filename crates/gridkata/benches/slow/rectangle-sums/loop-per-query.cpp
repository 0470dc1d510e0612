#include <iostream>
using namespace std;

int fruit[1025][1025];

int harvest(int x1, int y1, int x2, int y2) {
    int total = 0;
    for (int x = x1; x <= x2; x++) {
        for (int y = y1; y <= y2; y++) { // slow
            total += fruit[x][y]; // slow
        }
    }
    return total;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    for (int x = 1; x <= n; x++) {
        for (int y = 1; y <= n; y++) {
            cin >> fruit[x][y];
        }
    }
    while (m--) {
        int x1, y1, x2, y2;
        cin >> x1 >> y1 >> x2 >> y2;
        cout << harvest(x1, y1, x2, y2) << '\n';
    }
}
