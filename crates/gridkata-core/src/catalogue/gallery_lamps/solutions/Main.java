// Try every combination of turns, by recursion over the lamps.
//
// The best turn for one lamp depends on the others, so none can be settled alone. Each
// cell counts the beams that reach it, so taking one lamp's light back leaves the rest.
//
// With K lamps there are at most 4^K combinations: O(4^K * N*M) time, and K is at most 8.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static final int EMPTY = 0;
    static final int WALL = 6;
    static final int[][] STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}; // up, right, down, left
    // The different turns of each kind of lamp. A turn lists its beams, as places in STEPS.
    static final int[][][] TURNS = {
        {}, // there is no kind 0
        {{0}, {1}, {2}, {3}},
        {{0, 2}, {1, 3}},
        {{0, 1}, {1, 2}, {2, 3}, {3, 0}},
        {{0, 1, 2}, {1, 2, 3}, {2, 3, 0}, {3, 0, 1}},
        {{0, 1, 2, 3}},
    };

    static int rows;
    static int cols;
    static int[][] gallery;
    static int[][] light; // how many beams reach each cell
    static List<int[]> lamps = new ArrayList<>(); // the row and the column of each

    /** Adds the light of a lamp with this turn if change is 1, and takes it back if it is -1. */
    static void shine(int row, int col, int[] turn, int change) {
        for (int beam : turn) {
            int r = row + STEPS[beam][0];
            int c = col + STEPS[beam][1];
            // Another lamp does not stop the beam.
            while (0 <= r && r < rows && 0 <= c && c < cols && gallery[r][c] != WALL) {
                light[r][c] += change;
                r += STEPS[beam][0];
                c += STEPS[beam][1];
            }
        }
    }

    static int countDark() {
        int dark = 0;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (gallery[row][col] == EMPTY && light[row][col] == 0) {
                    dark++;
                }
            }
        }
        return dark;
    }

    /** The fewest dark cells that can be left, now that the lamps before index are turned. */
    static int fewestDark(int index) {
        if (index == lamps.size()) {
            return countDark();
        }
        int row = lamps.get(index)[0];
        int col = lamps.get(index)[1];
        int best = rows * cols;
        for (int[] turn : TURNS[gallery[row][col]]) {
            shine(row, col, turn, 1);
            best = Math.min(best, fewestDark(index + 1));
            shine(row, col, turn, -1);
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        rows = Integer.parseInt(words.nextToken());
        cols = Integer.parseInt(words.nextToken());
        gallery = new int[rows][cols];
        light = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            words = new StringTokenizer(in.readLine());
            for (int col = 0; col < cols; col++) {
                gallery[row][col] = Integer.parseInt(words.nextToken());
                if (gallery[row][col] != EMPTY && gallery[row][col] != WALL) {
                    lamps.add(new int[] {row, col});
                }
            }
        }
        System.out.println(fewestDark(0));
    }
}
