// A breadth-first search from the entrance.
//
// Cells leave the queue in the order of their distance, so the first route to reach a cell
// is a shortest one.
//
// Each cell is queued at most once: O(N*M) time and memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final char PATH = '1';
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    /** The number of cells on a shortest route from the entrance to the exit. */
    static int fewestLanterns(char[][] maze) {
        int rows = maze.length;
        int cols = maze[0].length;
        // The lanterns on a shortest route to each cell, or 0 if it is not reached yet.
        int[][] lanterns = new int[rows][cols];
        Queue<int[]> queue = new ArrayDeque<>();
        lanterns[0][0] = 1; // the entrance has a lantern too
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int row = cell[0];
            int col = cell[1];
            for (int[] step : STEPS) {
                int r = row + step[0];
                int c = col + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) {
                    continue;
                }
                if (maze[r][c] == PATH && lanterns[r][c] == 0) {
                    // Mark a cell as it enters the queue, so that it cannot enter twice.
                    lanterns[r][c] = lanterns[row][col] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return lanterns[rows - 1][cols - 1];
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int rows = Integer.parseInt(new StringTokenizer(in.readLine()).nextToken());
        // A row has no spaces in it, so it is read as one string.
        char[][] maze = new char[rows][];
        for (int row = 0; row < rows; row++) {
            maze[row] = in.readLine().trim().toCharArray();
        }
        System.out.println(fewestLanterns(maze));
    }
}
