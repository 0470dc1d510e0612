// A 0-1 breadth-first search: an empty room costs 0 to enter, and a wall costs 1.
//
// A free step goes to the front of a deque and a paid one to the back. That keeps the deque
// in order of cost, so cells leave it cheapest first, as from the heap in Dijkstra's
// algorithm.
//
// Each cell is queued once: O(N*M) time and memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.StringTokenizer;

public class Main {
    static final char WALL = '1';
    static final int UNREACHED = 1_000_000; // more walls than any mine has
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    /** The fewest walls on a route from the top left cell to the bottom right one. */
    static int fewestWalls(char[][] mine) {
        int rows = mine.length;
        int cols = mine[0].length;
        // best[row][col] is the fewest walls found so far.
        int[][] best = new int[rows][cols];
        for (int[] line : best) {
            Arrays.fill(line, UNREACHED);
        }
        Deque<int[]> queue = new ArrayDeque<>();
        best[0][0] = 0;
        queue.addLast(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] cell = queue.removeFirst();
            int row = cell[0];
            int col = cell[1];
            for (int[] step : STEPS) {
                int r = row + step[0];
                int c = col + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) {
                    continue;
                }
                boolean isWall = mine[r][c] == WALL;
                int walls = best[row][col] + (isWall ? 1 : 0);
                // Strictly less: with <=, two empty rooms would queue each other for ever.
                if (walls < best[r][c]) {
                    best[r][c] = walls;
                    if (isWall) {
                        queue.addLast(new int[] {r, c});
                    } else {
                        queue.addFirst(new int[] {r, c});
                    }
                }
            }
        }
        return best[rows - 1][cols - 1];
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sides = new StringTokenizer(in.readLine());
        int cols = Integer.parseInt(sides.nextToken()); // the width comes first
        int rows = Integer.parseInt(sides.nextToken());
        char[][] mine = new char[rows][cols];
        for (int row = 0; row < rows; row++) {
            mine[row] = in.readLine().trim().toCharArray();
        }
        System.out.println(fewestWalls(mine));
    }
}
