// One breadth-first search, from home outwards.
//
// A walk is as long in one direction as in the other, so there is no need to search from
// every cell. A search from home reaches the cells in order of distance, and fills in all
// the signposts in one go.
//
// Each cell is queued at most once: O(n * m) time and memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int HEDGE = 0;
    private static final int HOME = 2;
    private static final int UNREACHED = -1;
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    /** The number to print for each cell of the garden. */
    private static int[][] distances(int[][] garden, int rows, int cols) {
        int[][] distance = new int[rows][cols];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                // Home and the hedges keep the 0 that a new array starts with.
                if (garden[row][col] == HOME) {
                    queue.add(new int[] {row, col});
                } else if (garden[row][col] != HEDGE) {
                    distance[row][col] = UNREACHED;
                }
            }
        }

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
                // Only paths are ever UNREACHED, so this also keeps us out of the hedges.
                if (distance[r][c] == UNREACHED) {
                    distance[r][c] = distance[row][col] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        // A path that is cut off still holds -1, which is just what it must print.
        return distance;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(words.nextToken());
        int cols = Integer.parseInt(words.nextToken());
        int[][] garden = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            words = new StringTokenizer(in.readLine());
            for (int col = 0; col < cols; col++) {
                garden[row][col] = Integer.parseInt(words.nextToken());
            }
        }

        // Print a row at a time: a million calls of print would be slow.
        for (int[] line : distances(garden, rows, cols)) {
            StringBuilder text = new StringBuilder();
            for (int col = 0; col < cols; col++) {
                text.append(line[col]).append(col + 1 < cols ? ' ' : '\n');
            }
            System.out.print(text);
        }
    }
}
