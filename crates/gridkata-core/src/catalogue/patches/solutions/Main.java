// Flood fill: peel off one whole patch at a time, and count the patches.
//
// Any moss that is left belongs to a patch that has not been counted yet. The fill keeps
// its own stack, so a large patch needs no deep recursion.
//
// Each tile is peeled once: O(M*N) time and memory for each courtyard.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.StringTokenizer;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    /** Removes the whole patch that the given tile is in. */
    static void peel(boolean[][] moss, int firstRow, int firstCol) {
        int rows = moss.length;
        int cols = moss[0].length;
        Deque<int[]> pending = new ArrayDeque<>();
        moss[firstRow][firstCol] = false;
        pending.push(new int[] {firstRow, firstCol});
        while (!pending.isEmpty()) {
            int[] tile = pending.pop();
            for (int[] step : STEPS) {
                int r = tile[0] + step[0];
                int c = tile[1] + step[1];
                if (0 <= r && r < rows && 0 <= c && c < cols && moss[r][c]) {
                    // Peel a tile as it goes on the stack, so that it cannot go on twice.
                    moss[r][c] = false;
                    pending.push(new int[] {r, c});
                }
            }
        }
    }

    static int countPatches(boolean[][] moss) {
        int patches = 0;
        for (int row = 0; row < moss.length; row++) {
            for (int col = 0; col < moss[0].length; col++) {
                if (moss[row][col]) {
                    patches++;
                    peel(moss, row, col);
                }
            }
        }
        return patches;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int courtyards = Integer.parseInt(in.readLine().trim());
        for (int courtyard = 0; courtyard < courtyards; courtyard++) {
            // The width comes before the height, and a tile's column before its row.
            StringTokenizer words = new StringTokenizer(in.readLine());
            int cols = Integer.parseInt(words.nextToken());
            int rows = Integer.parseInt(words.nextToken());
            int mossy = Integer.parseInt(words.nextToken());
            // A new grid for each courtyard, so that nothing is left from the last one.
            boolean[][] moss = new boolean[rows][cols];
            for (int tile = 0; tile < mossy; tile++) {
                words = new StringTokenizer(in.readLine());
                int col = Integer.parseInt(words.nextToken());
                int row = Integer.parseInt(words.nextToken());
                moss[row][col] = true;
            }
            System.out.println(countPatches(moss));
        }
    }
}
