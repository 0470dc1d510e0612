// Two breadth-first searches: one for the fire, and then one for the guard.
//
// The fire spreads in the same way whatever the guard does. So a first search, from all
// the fires at once, finds the minute in which each cell catches fire. The second search
// lets the guard enter a cell only before that minute. Arriving early never hurts, so the
// first visit to a cell is the only one that matters.
//
// Each search queues a cell at most once: O(R * C) time and memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final char FLOOR = '.';
    private static final char WALL = '#';
    private static final char GUARD = 'J';
    private static final char FIRE = 'F';
    // Later than any minute, so a cell that never burns is always safe.
    private static final int NEVER = 1_000_000_000;
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    /** Queues the cells that hold the symbol. Their minute is 0, and all others are NEVER. */
    private static int[][] startSearch(char[][] warehouse, char symbol, Queue<int[]> queue) {
        int[][] minutes = new int[warehouse.length][warehouse[0].length];
        for (int row = 0; row < warehouse.length; row++) {
            for (int col = 0; col < warehouse[row].length; col++) {
                if (warehouse[row][col] == symbol) {
                    queue.add(new int[] {row, col});
                } else {
                    minutes[row][col] = NEVER;
                }
            }
        }
        return minutes;
    }

    /** The minute in which each cell catches fire, or NEVER. */
    private static int[][] fireMinutes(char[][] warehouse, int rows, int cols) {
        Queue<int[]> queue = new ArrayDeque<>();
        int[][] burnsAt = startSearch(warehouse, FIRE, queue);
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
                if (burnsAt[r][c] == NEVER && warehouse[r][c] != WALL) {
                    burnsAt[r][c] = burnsAt[row][col] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return burnsAt;
    }

    /** The fewest minutes in which the guard gets out, or NEVER. */
    private static int minutesToEscape(char[][] warehouse, int rows, int cols) {
        int[][] burnsAt = fireMinutes(warehouse, rows, cols);
        Queue<int[]> queue = new ArrayDeque<>();
        int[][] reachedAt = startSearch(warehouse, GUARD, queue);
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int row = cell[0];
            int col = cell[1];
            int arrival = reachedAt[row][col] + 1;
            // Checking as a cell leaves the queue also covers a start on the edge.
            if (row == 0 || row == rows - 1 || col == 0 || col == cols - 1) {
                return arrival; // the step out takes a minute too
            }
            // This cell is not on the edge, so its four neighbours are all in the grid.
            for (int[] step : STEPS) {
                int r = row + step[0];
                int c = col + step[1];
                // The fire moves first, so arriving in the same minute is too late.
                boolean safe = warehouse[r][c] == FLOOR && arrival < burnsAt[r][c];
                if (safe && reachedAt[r][c] == NEVER) {
                    reachedAt[r][c] = arrival;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return NEVER;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(words.nextToken());
        int cols = Integer.parseInt(words.nextToken());
        char[][] warehouse = new char[rows][];
        for (int row = 0; row < rows; row++) {
            warehouse[row] = in.readLine().trim().toCharArray();
        }

        int minutes = minutesToEscape(warehouse, rows, cols);
        System.out.println(minutes == NEVER ? "IMPOSSIBLE" : String.valueOf(minutes));
    }
}
