// A simulation, one day at a time, with a flood fill to count the pieces after each.
//
// A day has two passes: the first only reads the heights, and the second writes them. So a
// cell that turns to water cannot affect its neighbours on the same day.
//
// Hundreds of days can pass, and most of a large pan is water. So both jobs go through a
// list of the S cells that still hold salt. Over D days that makes O(N*M + D*S) time, and
// the memory is O(N*M).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int WATER = 0;
    // The border is all water, so a step from salt always ends inside the grid.
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    // Lets one day pass, and returns the cells that still hold salt, each as {row, column}.
    private static List<int[]> dissolve(int[][] height, List<int[]> salt) {
        int[] losses = new int[salt.size()];
        for (int i = 0; i < salt.size(); i++) {
            int[] cell = salt.get(i);
            for (int[] step : STEPS) {
                if (height[cell[0] + step[0]][cell[1] + step[1]] == WATER) {
                    losses[i]++;
                }
            }
        }

        List<int[]> left = new ArrayList<>();
        for (int i = 0; i < salt.size(); i++) {
            int[] cell = salt.get(i);
            int row = cell[0];
            int col = cell[1];
            height[row][col] = Math.max(WATER, height[row][col] - losses[i]);
            if (height[row][col] > WATER) {
                left.add(cell);
            }
        }
        return left;
    }

    // The number of pieces on this day. A cell's mark is the last day on which a search
    // reached it, so the marks never have to be cleared.
    private static int countPieces(int[][] height, List<int[]> salt, int[][] seenOn, int day) {
        int pieces = 0;
        for (int[] start : salt) {
            if (seenOn[start[0]][start[1]] == day) {
                continue;
            }
            // Any cell that no search has reached today starts a new piece.
            pieces++;
            Queue<int[]> queue = new ArrayDeque<>();
            seenOn[start[0]][start[1]] = day;
            queue.add(start);
            while (!queue.isEmpty()) {
                int[] cell = queue.remove();
                for (int[] step : STEPS) {
                    int r = cell[0] + step[0];
                    int c = cell[1] + step[1];
                    if (height[r][c] > WATER && seenOn[r][c] != day) {
                        seenOn[r][c] = day;
                        queue.add(new int[] {r, c});
                    }
                }
            }
        }
        return pieces;
    }

    // The first day after which there are several pieces, or 0 if there is none.
    private static int daysUntilSplit(int[][] height) {
        int rows = height.length;
        int cols = height[0].length;
        List<int[]> salt = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (height[row][col] > WATER) {
                    salt.add(new int[] {row, col});
                }
            }
        }

        int[][] seenOn = new int[rows][cols];
        int days = 0;
        while (!salt.isEmpty()) {
            salt = dissolve(height, salt);
            days++;
            if (countPieces(height, salt, seenOn, days) >= 2) {
                return days;
            }
        }
        return 0;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(words.nextToken());
        int cols = Integer.parseInt(words.nextToken());
        int[][] height = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            words = new StringTokenizer(in.readLine());
            for (int col = 0; col < cols; col++) {
                height[row][col] = Integer.parseInt(words.nextToken());
            }
        }
        System.out.println(daysUntilSplit(height));
    }
}
