// The steps that the robot can take straight ahead. It aborts if a constraint is broken.
#include <assert.h>
#include <stdio.h>

int room[50][50], down[4] = {-1, 0, 1, 0}, right[4] = {0, 1, 0, -1};

int main(void) {
    int rows, cols, row, col, facing, steps = 0;
    if (scanf("%d %d %d %d %d", &rows, &cols, &row, &col, &facing) != 5) return 1;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (scanf("%d", &room[r][c]) != 1) return 1;
            assert(room[r][c] == 1 || (r > 0 && c > 0 && r < rows - 1 && c < cols - 1));
        }
    }
    assert(room[row][col] == 0);
    while (room[row += down[facing]][col += right[facing]] == 0) steps++;
    printf("%d\n", steps);
    return 0;
}
