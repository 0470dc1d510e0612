// Three tables count the ways to each cell, one table for each heading.
//
// The next move depends only on where the front is and how the sledge lies. So the ways to
// arrive with a heading are the sum of the ways, one move earlier, that allow that move.
// The front only goes right and down, so row by row those counts are always ready.
//
// Each cell is filled once: O(N*N) time and memory, however many ways there are.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final int ROCK = 1;

    /** The ways for the front to reach (size, size). The field is numbered from 1. */
    static int countWays(int[][] field, int size) {
        // Row 0 and column 0 stay 0: no way comes from outside the field.
        // Even with no rocks, every count is far below the limit of an int.
        int[][] across = new int[size + 1][size + 1];
        int[][] down = new int[size + 1][size + 1];
        int[][] slant = new int[size + 1][size + 1];
        across[1][2] = 1; // the front starts in the second column

        for (int r = 1; r <= size; r++) {
            for (int c = 1; c <= size; c++) {
                if (field[r][c] == ROCK) {
                    continue; // its counts stay 0, even if it is the goal
                }
                // The sledge cannot turn from down to across, or from across to down.
                across[r][c] += across[r][c - 1] + slant[r][c - 1];
                down[r][c] += down[r - 1][c] + slant[r - 1][c];
                // A slanting move also sweeps the cells above this one and to its left.
                if (field[r - 1][c] != ROCK && field[r][c - 1] != ROCK) {
                    slant[r][c] += across[r - 1][c - 1] + down[r - 1][c - 1] + slant[r - 1][c - 1];
                }
            }
        }
        return across[size][size] + down[size][size] + slant[size][size];
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int size = Integer.parseInt(in.readLine().trim());
        // A spare row and column in front give the cells the numbers of the statement.
        int[][] field = new int[size + 1][size + 1];
        for (int r = 1; r <= size; r++) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            for (int c = 1; c <= size; c++) {
                field[r][c] = Integer.parseInt(words.nextToken());
            }
        }
        System.out.println(countWays(field, size));
    }
}
