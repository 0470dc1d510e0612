// A table of the largest stage that ends in each cell.
//
// side[row][col] is the side of the largest stage with its bottom right corner in that cell.
// A stage of side k ends on a firm cell exactly when stages of side k - 1 end above it, to
// its left and to its upper left. So the smallest of those three entries decides.
//
// Each entry takes three looks: O(n*m) time and memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final char FIRM = '1';

    /** The side of the largest stage, or 0 if there is no firm ground. */
    static int largestSide(String[] field, int rows, int cols) {
        // The table is numbered from 1. Row 0 and column 0 stay 0, like mud round the field.
        int[][] side = new int[rows + 1][cols + 1];
        int best = 0;
        for (int row = 1; row <= rows; row++) {
            for (int col = 1; col <= cols; col++) {
                if (field[row - 1].charAt(col - 1) == FIRM) {
                    int above = side[row - 1][col];
                    int left = side[row][col - 1];
                    int upperLeft = side[row - 1][col - 1];
                    side[row][col] = Math.min(Math.min(above, left), upperLeft) + 1;
                    best = Math.max(best, side[row][col]); // the best stage may end anywhere
                }
            }
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(words.nextToken());
        int cols = Integer.parseInt(words.nextToken());
        String[] field = new String[rows];
        for (int row = 0; row < rows; row++) {
            field[row] = in.readLine(); // the digits have no spaces
        }
        int best = largestSide(field, rows, cols);
        System.out.println(best * best); // the area, not the side
    }
}
