// A breadth-first search over states (cell, jumps used).
//
// A late arrival that has saved its jumps can do better than an early one that has spent
// them, so each cell has a mark for every number of jumps used, from 0 to K.
//
// There are (K + 1)*W*H states, each with at most 12 moves: O(K*W*H) time and memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int ROCK = 1;
    // Each move is {rows down, columns right, jumps that it uses}.
    static final int[][] MOVES = {
        {-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0},
        {-2, -1, 1}, {-2, 1, 1}, {-1, -2, 1}, {-1, 2, 1},
        {1, -2, 1}, {1, 2, 1}, {2, -1, 1}, {2, 1, 1},
    };

    static class Hiker {
        final int row;
        final int col;
        final int used; // the number of jumps so far
        final int moves; // the number of steps and jumps so far

        Hiker(int row, int col, int used, int moves) {
            this.row = row;
            this.col = col;
            this.used = used;
            this.moves = moves;
        }
    }

    /** The fewest moves to the bottom right cell, or -1 if there is no route. */
    static int fewestMoves(int[][] grid, int maxJumps) {
        int rows = grid.length;
        int cols = grid[0].length;
        // seen[used][row][col]. From 0 to K jumps may be used, which makes K + 1 layers.
        boolean[][][] seen = new boolean[maxJumps + 1][rows][cols];
        Queue<Hiker> queue = new ArrayDeque<>();
        seen[0][0][0] = true;
        queue.add(new Hiker(0, 0, 0, 0));
        while (!queue.isEmpty()) {
            Hiker here = queue.remove();
            // States leave the queue in order of moves, so the first arrival is the best,
            // in whichever layer. Checking here also covers the 1 by 1 map.
            if (here.row == rows - 1 && here.col == cols - 1) {
                return here.moves;
            }
            for (int[] move : MOVES) {
                int r = here.row + move[0];
                int c = here.col + move[1];
                int used = here.used + move[2];
                if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] == ROCK) {
                    continue;
                }
                // Test and set the mark in the layer where the move ends.
                if (used <= maxJumps && !seen[used][r][c]) {
                    seen[used][r][c] = true;
                    queue.add(new Hiker(r, c, used, here.moves + 1));
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int maxJumps = Integer.parseInt(in.readLine().trim());
        StringTokenizer sides = new StringTokenizer(in.readLine());
        int cols = Integer.parseInt(sides.nextToken()); // the width comes first
        int rows = Integer.parseInt(sides.nextToken());
        int[][] grid = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            StringTokenizer numbers = new StringTokenizer(in.readLine());
            for (int col = 0; col < cols; col++) {
                grid[row][col] = Integer.parseInt(numbers.nextToken());
            }
        }
        System.out.println(fewestMoves(grid, maxJumps));
    }
}
