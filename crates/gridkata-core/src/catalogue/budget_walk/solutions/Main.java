// A breadth-first search by sideways steps, which takes a whole vertical run at a time.
//
// Steps up and down are free, so all the cells of a run cost the same. Queue them all at
// the moment that the run is entered. The queue then stays sorted by sideways steps, and
// the first arrival at a cell is one with the fewest. That is the best for both budgets,
// because the cell's column fixes rights minus lefts.
//
// Each cell is queued at most once: O(N*M) time and memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final char WALL = '1';
    static final char START = '2';
    static final char TAKEN = 'x'; // written over the floor that has been queued

    /** A cell, with the steps left and right that a walk may still take from it. */
    static class Walker {
        final int row;
        final int col;
        final int lefts;
        final int rights;

        Walker(int row, int col, int lefts, int rights) {
            this.row = row;
            this.col = col;
            this.lefts = lefts;
            this.rights = rights;
        }
    }

    /** Whether the cell is on the map, is floor, and has not been queued yet. */
    static boolean isFree(char[][] grid, int row, int col) {
        boolean inside = 0 <= row && row < grid.length && 0 <= col && col < grid[0].length;
        return inside && grid[row][col] != WALL && grid[row][col] != TAKEN;
    }

    /** Queues the whole vertical run that the walker is in, from the top down. */
    static void takeRun(char[][] grid, Queue<Walker> queue, Walker walker) {
        int top = walker.row;
        while (isFree(grid, top - 1, walker.col)) {
            top--;
        }
        for (int row = top; isFree(grid, row, walker.col); row++) {
            grid[row][walker.col] = TAKEN;
            queue.add(new Walker(row, walker.col, walker.lefts, walker.rights));
        }
    }

    /** The number of cells that some walk reaches within both budgets. */
    static int countReachable(char[][] grid, Walker start) {
        Queue<Walker> queue = new ArrayDeque<>();
        takeRun(grid, queue, start);
        int reached = 0;
        while (!queue.isEmpty()) {
            Walker here = queue.remove();
            reached++;
            // The cells above and below came in with this one, so only the sides are left.
            if (here.lefts > 0 && isFree(grid, here.row, here.col - 1)) {
                Walker next = new Walker(here.row, here.col - 1, here.lefts - 1, here.rights);
                takeRun(grid, queue, next);
            }
            if (here.rights > 0 && isFree(grid, here.row, here.col + 1)) {
                Walker next = new Walker(here.row, here.col + 1, here.lefts, here.rights - 1);
                takeRun(grid, queue, next);
            }
        }
        return reached;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int rows = Integer.parseInt(new StringTokenizer(in.readLine()).nextToken());
        StringTokenizer words = new StringTokenizer(in.readLine());
        int lefts = Integer.parseInt(words.nextToken());
        int rights = Integer.parseInt(words.nextToken());
        char[][] grid = new char[rows][];
        Walker start = null;
        for (int row = 0; row < rows; row++) {
            String line = in.readLine().trim();
            grid[row] = line.toCharArray();
            int col = line.indexOf(START);
            if (col >= 0) {
                start = new Walker(row, col, lefts, rights);
            }
        }
        System.out.println(countReachable(grid, start));
    }
}
