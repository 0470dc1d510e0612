// One breadth-first search that starts from all the ripe cheeses at once.
//
// Only a cheese that has just ripened can ripen another, so the search goes a day at a
// time: the cheeses of today give the list of those of tomorrow.
//
// Each cheese is listed at most once: O(N*M) time and memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static final int RIPE = 1;
    static final int YOUNG = 0;
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    /** The day on which the last cheese ripens, or -1 if some cheese never does. */
    static int daysToRipen(int[][] rack) {
        int rows = rack.length;
        int cols = rack[0].length;
        List<int[]> today = new ArrayList<>();
        int young = 0; // empty places are not counted: nothing there has to ripen
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (rack[row][col] == RIPE) {
                    today.add(new int[] {row, col});
                } else if (rack[row][col] == YOUNG) {
                    young++;
                }
            }
        }

        int days = 0;
        while (young > 0) {
            if (today.isEmpty()) {
                return -1; // the mould has stopped, and some cheese is still young
            }
            List<int[]> tomorrow = new ArrayList<>();
            for (int[] place : today) {
                for (int[] step : STEPS) {
                    int r = place[0] + step[0];
                    int c = place[1] + step[1];
                    if (0 <= r && r < rows && 0 <= c && c < cols && rack[r][c] == YOUNG) {
                        // Mark a cheese as it is listed, so that it cannot be listed twice.
                        rack[r][c] = RIPE;
                        young--;
                        tomorrow.add(new int[] {r, c});
                    }
                }
            }
            today = tomorrow;
            days++;
        }
        return days;
    }

    public static void main(String[] args) throws IOException {
        // There may be a million numbers to read, which is too many for a Scanner.
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int cols = Integer.parseInt(words.nextToken()); // the width comes first
        int rows = Integer.parseInt(words.nextToken());
        int[][] rack = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            words = new StringTokenizer(in.readLine());
            for (int col = 0; col < cols; col++) {
                rack[row][col] = Integer.parseInt(words.nextToken());
            }
        }
        System.out.println(daysToRipen(rack));
    }
}
