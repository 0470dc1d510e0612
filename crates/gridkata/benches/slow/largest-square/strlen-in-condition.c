#include <stdio.h>
#include <string.h>

char field[1000 * 1000 + 1];
int side[1001][1001];

int smaller(int a, int b) {
    return a < b ? a : b;
}

int main(void) {
    int n, m, best = 0;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int r = 0; r < n; r++) {
        if (scanf("%1000s", field + r * m) != 1) return 1;
    }

    for (size_t i = 0; i < strlen(field); i++) { // slow
        if (field[i] == '0') field[i] = '.';
    }

    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= m; c++) {
            if (field[(r - 1) * m + c - 1] == '.') continue;
            int around = smaller(side[r - 1][c], side[r][c - 1]);
            side[r][c] = smaller(around, side[r - 1][c - 1]) + 1;
            if (side[r][c] > best) best = side[r][c];
        }
    }
    printf("%d\n", best * best);
    return 0;
}
