#include <stdio.h>
#include <string.h>

char line[1002];
short side[10001][10001]; // hungry

int smaller(int a, int b) {
    return a < b ? a : b;
}

int main(void) {
    int n, m, best = 0;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    memset(side, 0, sizeof side);
    for (int r = 1; r <= n; r++) {
        if (scanf("%1000s", line + 1) != 1) return 1;
        for (int c = 1; c <= m; c++) {
            if (line[c] == '0') continue;
            int around = smaller(side[r - 1][c], side[r][c - 1]);
            side[r][c] = (short)(smaller(around, side[r - 1][c - 1]) + 1);
            if (side[r][c] > best) best = side[r][c];
        }
    }
    printf("%d\n", best * best);
    return 0;
}
