// Try every place for the patch, with both of its chequered colourings.
//
// The colour of the top left tile decides all the others, so a patch can end up in only
// two ways. For each, the tiles to replace are those that differ from it.
//
// There are fewer than N*M places, with 64 tiles each: O(64*N*M) time.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final int SIDE = 8;

    /** The cost of the patch whose top left tile is in row top and column left. */
    static int tilesToReplace(String[] floor, int top, int left) {
        int whiteFirst = 0; // tiles to replace if the top left one is to be white
        int blackFirst = 0;
        for (int row = 0; row < SIDE; row++) {
            for (int col = 0; col < SIDE; col++) {
                // An even number of steps from the corner, a tile has the corner's colour.
                char wanted = (row + col) % 2 == 0 ? 'W' : 'B';
                // The colourings are opposites: every tile is wrong in exactly one of them.
                if (floor[top + row].charAt(left + col) != wanted) {
                    whiteFirst++;
                } else {
                    blackFirst++;
                }
            }
        }
        return Math.min(whiteFirst, blackFirst);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(words.nextToken());
        int cols = Integer.parseInt(words.nextToken());
        String[] floor = new String[rows];
        for (int row = 0; row < rows; row++) {
            floor[row] = in.readLine();
        }

        int best = SIDE * SIDE;
        // The last patch ends exactly at the edge of the floor.
        for (int top = 0; top + SIDE <= rows; top++) {
            for (int left = 0; left + SIDE <= cols; left++) {
                best = Math.min(best, tilesToReplace(floor, top, left));
            }
        }
        System.out.println(best);
    }
}
