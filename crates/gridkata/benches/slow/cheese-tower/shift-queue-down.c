#include <stdio.h>

typedef struct {
    int z, y, x, day;
} Place;

int tower[100][100][100];
Place queue[1000000];
int size;

void push(int z, int y, int x, int day) {
    Place p = {z, y, x, day};
    queue[size++] = p;
}

Place pop(void) {
    Place first = queue[0];
    size--;
    for (int i = 0; i < size; i++) { // slow
        queue[i] = queue[i + 1]; // slow
    }
    return first;
}

int main(void) {
    const int dz[] = {1, -1, 0, 0, 0, 0};
    const int dy[] = {0, 0, 1, -1, 0, 0};
    const int dx[] = {0, 0, 0, 0, 1, -1};
    int m, n, h, young = 0, days = 0;
    if (scanf("%d %d %d", &m, &n, &h) != 3) return 1;
    for (int z = 0; z < h; z++)
        for (int y = 0; y < n; y++)
            for (int x = 0; x < m; x++) {
                if (scanf("%d", &tower[z][y][x]) != 1) return 1;
                if (tower[z][y][x] == 1) push(z, y, x, 0);
                if (tower[z][y][x] == 0) young++;
            }
    while (size > 0) {
        Place p = pop();
        days = p.day;
        for (int d = 0; d < 6; d++) {
            int z = p.z + dz[d], y = p.y + dy[d], x = p.x + dx[d];
            if (z < 0 || z >= h || y < 0 || y >= n || x < 0 || x >= m) continue;
            if (tower[z][y][x] != 0) continue;
            tower[z][y][x] = 1;
            young--;
            push(z, y, x, p.day + 1);
        }
    }
    printf("%d\n", young ? -1 : days);
    return 0;
}
