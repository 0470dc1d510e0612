// A fresh breadth-first search on each board, with the knight's moves as its steps.
//
// The search reaches the cells that are one move away, then those that are two moves away,
// and so on. So the first time that it gets to the target, it has used the fewest moves.
//
// Each cell is queued at most once: O(l * l) time and memory for a board of side l.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int UNREACHED = -1;
    private static final int[][] MOVES = {
        {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}
    };

    /** The least number of moves from start to target. A cell is {row, column}. */
    private static int fewestMoves(int side, int[] start, int[] target) {
        // The table and the queue are made here, so nothing is left from the board before.
        int[][] moves = new int[side][side];
        for (int[] line : moves) {
            Arrays.fill(line, UNREACHED);
        }
        Queue<int[]> queue = new ArrayDeque<>();
        moves[start[0]][start[1]] = 0;
        queue.add(start);
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int row = cell[0];
            int col = cell[1];
            // Checking as a cell leaves the queue also covers a start on the target.
            if (row == target[0] && col == target[1]) {
                return moves[row][col];
            }
            for (int[] move : MOVES) {
                int r = row + move[0];
                int c = col + move[1];
                if (r < 0 || r >= side || c < 0 || c >= side) {
                    continue;
                }
                // Mark a cell as it enters the queue, so that it cannot enter twice.
                if (moves[r][c] == UNREACHED) {
                    moves[r][c] = moves[row][col] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return UNREACHED; // cannot happen on a board of side 4 or more
    }

    private static int[] readCell(BufferedReader in) throws IOException {
        StringTokenizer words = new StringTokenizer(in.readLine());
        int row = Integer.parseInt(words.nextToken());
        int col = Integer.parseInt(words.nextToken());
        return new int[] {row, col};
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int boards = Integer.parseInt(in.readLine().trim());
        for (int board = 0; board < boards; board++) {
            int side = Integer.parseInt(in.readLine().trim());
            int[] start = readCell(in);
            int[] target = readCell(in);
            System.out.println(fewestMoves(side, start, target));
        }
    }
}
