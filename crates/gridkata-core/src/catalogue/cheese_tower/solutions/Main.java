// A breadth-first search in three dimensions, from all the ripe cheeses at once.
//
// The queue starts with every ripe cheese. One round of the search empties what the queue
// holds, and queues the young cheeses that touch those: that is one day. A count of the
// young cheeses tells when to stop, and whether any are left over.
//
// Each place is queued at most once: O(M * N * H) time and memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int YOUNG = 0;
    private static final int RIPE = 1;
    // Changes of (shelf, row, column): four on the same shelf, then down and up.
    private static final int[][] STEPS = {
        {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0}
    };

    /** The days until no cheese is young, or -1. Ripens the tower as it goes. */
    private static int daysToRipen(int[][][] tower, int shelves, int rows, int cols) {
        Queue<int[]> queue = new ArrayDeque<>();
        int young = 0;
        for (int shelf = 0; shelf < shelves; shelf++) {
            for (int row = 0; row < rows; row++) {
                for (int col = 0; col < cols; col++) {
                    if (tower[shelf][row][col] == RIPE) {
                        queue.add(new int[] {shelf, row, col});
                    } else if (tower[shelf][row][col] == YOUNG) {
                        young++;
                    }
                }
            }
        }

        int days = 0;
        // Stop with the last young cheese, so that no idle day is counted after it.
        while (!queue.isEmpty() && young > 0) {
            days++;
            // The cheeses that are queued in this round wait for the next one.
            for (int left = queue.size(); left > 0; left--) {
                int[] place = queue.remove();
                for (int[] step : STEPS) {
                    int s = place[0] + step[0];
                    int r = place[1] + step[1];
                    int c = place[2] + step[2];
                    if (s < 0 || s >= shelves || r < 0 || r >= rows || c < 0 || c >= cols) {
                        continue;
                    }
                    if (tower[s][r][c] == YOUNG) {
                        tower[s][r][c] = RIPE; // this is also its visited mark
                        young--;
                        queue.add(new int[] {s, r, c});
                    }
                }
            }
        }
        return young == 0 ? days : -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int cols = Integer.parseInt(words.nextToken()); // the width comes first
        int rows = Integer.parseInt(words.nextToken());
        int shelves = Integer.parseInt(words.nextToken());
        int[][][] tower = new int[shelves][rows][cols];
        for (int shelf = 0; shelf < shelves; shelf++) {
            for (int row = 0; row < rows; row++) {
                words = new StringTokenizer(in.readLine());
                for (int col = 0; col < cols; col++) {
                    tower[shelf][row][col] = Integer.parseInt(words.nextToken());
                }
            }
        }
        System.out.println(daysToRipen(tower, shelves, rows, cols));
    }
}
