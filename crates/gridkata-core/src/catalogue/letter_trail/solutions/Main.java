// Try every trail with a depth-first search that marks letters, not stones.
//
// The letters on a trail are a bit mask: bit 0 stands for A, bit 1 for B, and so on. Each
// call gets its own mask, so there is nothing to undo. A stone needs no mark of its own:
// its letter bars the way back to it.
//
// A trail has at most 26 stones, and at most 3 ways to go on from each. That bounds the
// time by O(3^26), but repeated letters end nearly all trails far sooner.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static int rows;
    static int cols;
    static int[][] bits; // the bit of each stone's letter
    static int best = 0;

    /** Tries every way to go on with a trail of this length that ends at (row, col). */
    static void walk(int row, int col, int used, int length) {
        best = Math.max(best, length);
        for (int[] step : STEPS) {
            int r = row + step[0];
            int c = col + step[1];
            if (0 <= r && r < rows && 0 <= c && c < cols && (used & bits[r][c]) == 0) {
                walk(r, c, used | bits[r][c], length + 1);
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        rows = Integer.parseInt(words.nextToken());
        cols = Integer.parseInt(words.nextToken());
        bits = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            String line = in.readLine();
            for (int col = 0; col < cols; col++) {
                bits[row][col] = 1 << (line.charAt(col) - 'A');
            }
        }
        walk(0, 0, bits[0][0], 1); // the first stone is on every trail
        System.out.println(best);
    }
}
