// Try all sequences of five moves by recursion, and make a new frame for every move.
//
// No move makes the largest tile smaller, so shorter sequences need no look of their own.
// Every move comes down to one task: slide a line of tiles towards its start.
//
// There are 4^5 = 1,024 sequences: O(4^5 * N^2) time.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    enum Side { UP, DOWN, LEFT, RIGHT }

    static final int EMPTY = 0;
    static final int MOVES = 5;

    /** The line after its tiles have slid towards its start. */
    static int[] slideLine(int[] line) {
        int[] tiles = new int[line.length]; // all empty at first
        int count = 0;
        boolean canMerge = false; // is there a last tile, and one that no merge has made?
        for (int tile : line) {
            if (tile == EMPTY) {
                continue;
            }
            if (canMerge && tiles[count - 1] == tile) {
                tiles[count - 1] *= 2;
                canMerge = false;
            } else {
                tiles[count++] = tile;
                canMerge = true;
            }
        }
        return tiles;
    }

    /** A new frame, with all the tiles slid towards one side. */
    static int[][] slide(int[][] frame, Side side) {
        int n = frame.length;
        boolean vertical = side == Side.UP || side == Side.DOWN;
        boolean backwards = side == Side.DOWN || side == Side.RIGHT;
        int[][] next = new int[n][n];
        for (int index = 0; index < n; index++) {
            // Read the row or the column from that side, where pairs form.
            int[] line = new int[n];
            for (int distance = 0; distance < n; distance++) {
                int place = backwards ? n - 1 - distance : distance;
                line[distance] = vertical ? frame[place][index] : frame[index][place];
            }
            line = slideLine(line);
            for (int distance = 0; distance < n; distance++) {
                int place = backwards ? n - 1 - distance : distance;
                if (vertical) {
                    next[place][index] = line[distance];
                } else {
                    next[index][place] = line[distance];
                }
            }
        }
        return next;
    }

    /** The largest tile that this frame can have after so many more moves. */
    static int largestTile(int[][] frame, int movesLeft) {
        int best = 0;
        if (movesLeft == 0) {
            for (int[] row : frame) {
                for (int tile : row) {
                    best = Math.max(best, tile);
                }
            }
            return best;
        }
        for (Side side : Side.values()) {
            best = Math.max(best, largestTile(slide(frame, side), movesLeft - 1));
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[][] frame = new int[n][n];
        for (int row = 0; row < n; row++) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            for (int col = 0; col < n; col++) {
                frame[row][col] = Integer.parseInt(words.nextToken());
            }
        }
        System.out.println(largestTile(frame, MOVES));
    }
}
