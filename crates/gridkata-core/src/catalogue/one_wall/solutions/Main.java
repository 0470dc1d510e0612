// A breadth-first search over states (cell, hammer used or not).
//
// Where the courier can go next depends on the cell and also on the hammer. A late arrival
// that still has the hammer can do better than an early one without it, so each cell has
// two marks, one for each case.
//
// There are 2*N*M states and each is queued at most once: O(N*M) time and memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final char WALL = '1';
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static class Courier {
        final int row;
        final int col;
        final int used; // the number of walls broken so far: 0 or 1
        final int length; // the number of cells on the route so far

        Courier(int row, int col, int used, int length) {
            this.row = row;
            this.col = col;
            this.used = used;
            this.length = length;
        }
    }

    /** The number of cells on the shortest route, or -1 if there is no route. */
    static int shortestRoute(char[][] grid) {
        int rows = grid.length;
        int cols = grid[0].length;
        // seen[used][row][col]. With the 2 last, Java would make a million tiny arrays.
        boolean[][][] seen = new boolean[2][rows][cols];
        Queue<Courier> queue = new ArrayDeque<>();
        seen[0][0][0] = true;
        queue.add(new Courier(0, 0, 0, 1)); // the start counts, so the length begins at 1
        while (!queue.isEmpty()) {
            Courier here = queue.remove();
            // States leave the queue in order of length, so the first arrival is the best,
            // with or without the hammer. Checking here also covers the 1 by 1 grid.
            if (here.row == rows - 1 && here.col == cols - 1) {
                return here.length;
            }
            for (int[] step : STEPS) {
                int r = here.row + step[0];
                int c = here.col + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) {
                    continue;
                }
                int used = here.used + (grid[r][c] == WALL ? 1 : 0);
                if (used <= 1 && !seen[used][r][c]) {
                    // Mark a state as it enters the queue, so that it cannot enter twice.
                    seen[used][r][c] = true;
                    queue.add(new Courier(r, c, used, here.length + 1));
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int rows = Integer.parseInt(new StringTokenizer(in.readLine()).nextToken());
        char[][] grid = new char[rows][];
        for (int row = 0; row < rows; row++) {
            grid[row] = in.readLine().trim().toCharArray();
        }
        System.out.println(shortestRoute(grid));
    }
}
