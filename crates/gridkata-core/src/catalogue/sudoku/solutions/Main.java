// Backtracking: fill the blanks in reading order, and take a digit back if it leads nowhere.
//
// Three tables say which digits each row, column and box holds, so no check has to look
// through the grid.
//
// With B blanks the time is O(9^B) at worst, but the statement promises fewer than
// 10,000,000 calls.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static final int SIZE = 9;
    static final int BLANK = 0;

    static int[][] grid = new int[SIZE][SIZE];
    static List<int[]> blanks = new ArrayList<>(); // the row and the column of each
    static boolean[][] inRow = new boolean[SIZE][SIZE + 1];
    static boolean[][] inCol = new boolean[SIZE][SIZE + 1];
    static boolean[][] inBox = new boolean[SIZE][SIZE + 1];

    /** The boxes are 0 to 8, in reading order. */
    static int boxOf(int row, int col) {
        return row / 3 * 3 + col / 3;
    }

    static boolean fits(int row, int col, int digit) {
        return !inRow[row][digit] && !inCol[col][digit] && !inBox[boxOf(row, col)][digit];
    }

    static void mark(int row, int col, int digit, boolean present) {
        inRow[row][digit] = present;
        inCol[col][digit] = present;
        inBox[boxOf(row, col)][digit] = present;
    }

    /** Fills the blanks from index on. If that cannot be done, it leaves them blank. */
    static boolean fill(int index) {
        if (index == blanks.size()) {
            return true;
        }
        int row = blanks.get(index)[0];
        int col = blanks.get(index)[1];
        for (int digit = 1; digit <= SIZE; digit++) {
            if (fits(row, col, digit)) {
                grid[row][col] = digit;
                mark(row, col, digit, true);
                if (fill(index + 1)) {
                    return true; // one completion is enough, so every call ends at once
                }
                mark(row, col, digit, false);
                grid[row][col] = BLANK;
            }
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (int row = 0; row < SIZE; row++) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            for (int col = 0; col < SIZE; col++) {
                grid[row][col] = Integer.parseInt(words.nextToken());
                if (grid[row][col] == BLANK) {
                    blanks.add(new int[] {row, col});
                } else {
                    mark(row, col, grid[row][col], true);
                }
            }
        }

        fill(0); // the statement promises that it succeeds
        StringBuilder out = new StringBuilder();
        for (int row = 0; row < SIZE; row++) {
            for (int col = 0; col < SIZE; col++) {
                out.append(grid[row][col]).append(col + 1 < SIZE ? ' ' : '\n');
            }
        }
        System.out.print(out);
    }
}
