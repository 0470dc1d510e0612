// Number the islands, then grow them all at once with one breadth-first search.
//
// The search gives each sea cell to its nearest island, and notes how far out it lies.
// Where cells of two islands share a side, their two ways back to land make a bridge. The
// shortest bridge of all is among these, though it need not be the first one found.
//
// Each cell is queued at most twice, however many islands there are: O(N * N) time and memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int LAND = 1;
    private static final int NOBODY = 0; // the owner of a cell that no island has yet
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private static boolean inside(int row, int col, int side) {
        return 0 <= row && row < side && 0 <= col && col < side;
    }

    /** Gives the number to all land that is joined to the start, which is {row, column}. */
    private static void fillIsland(int[][] chart, int[] start, int number, int[][] owner) {
        Queue<int[]> queue = new ArrayDeque<>();
        owner[start[0]][start[1]] = number;
        queue.add(start);
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                int r = cell[0] + step[0];
                int c = cell[1] + step[1];
                if (inside(r, c, chart.length) && chart[r][c] == LAND && owner[r][c] == NOBODY) {
                    owner[r][c] = number;
                    queue.add(new int[] {r, c});
                }
            }
        }
    }

    /** The fewest sea cells that join two islands. */
    private static int shortestBridge(int[][] chart, int side) {
        // Number the islands from 1, and queue all their land.
        int[][] owner = new int[side][side];
        Queue<int[]> queue = new ArrayDeque<>();
        int islands = 0;
        for (int row = 0; row < side; row++) {
            for (int col = 0; col < side; col++) {
                if (chart[row][col] != LAND) {
                    continue;
                }
                if (owner[row][col] == NOBODY) {
                    islands++;
                    fillIsland(chart, new int[] {row, col}, islands, owner);
                }
                queue.add(new int[] {row, col});
            }
        }

        // The sea cells on the way from the owner's coast to a cell, that cell included.
        int[][] distance = new int[side][side];
        int best = 2 * side; // longer than any bridge, even one from corner to corner
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int row = cell[0];
            int col = cell[1];
            for (int[] step : STEPS) {
                int r = row + step[0];
                int c = col + step[1];
                if (!inside(r, c, side)) {
                    continue;
                }
                if (owner[r][c] == NOBODY) {
                    owner[r][c] = owner[row][col];
                    distance[r][c] = distance[row][col] + 1;
                    queue.add(new int[] {r, c});
                } else if (owner[r][c] != owner[row][col]) {
                    // Two islands meet. Go on, since a later meeting may be one shorter.
                    best = Math.min(best, distance[row][col] + distance[r][c]);
                }
            }
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int side = Integer.parseInt(in.readLine().trim());
        int[][] chart = new int[side][side];
        for (int row = 0; row < side; row++) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            for (int col = 0; col < side; col++) {
                chart[row][col] = Integer.parseInt(words.nextToken());
            }
        }
        System.out.println(shortestBridge(chart, side));
    }
}
