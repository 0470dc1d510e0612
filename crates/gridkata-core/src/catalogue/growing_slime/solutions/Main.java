// A simulation with one breadth-first search before each meal.
//
// The search gives the steps to every cell that the slime can reach at its present size. The
// jelly is chosen afterwards, since the order in which a search meets cells does not break
// ties as the slime does.
//
// There are fewer than N^2 meals, and each costs O(N^2): O(N^4) time and O(N^2) memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int EMPTY = 0;
    static final int SLIME = 9;
    static final int UNREACHED = -1;
    static final int[][] STEPS = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

    /** The fewest steps from the start to each cell, for a slime of this size. */
    static int[][] distances(int[][] cellar, int startRow, int startCol, int size) {
        int side = cellar.length;
        int[][] steps = new int[side][side];
        for (int[] line : steps) {
            Arrays.fill(line, UNREACHED);
        }
        steps[startRow][startCol] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {startRow, startCol});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                int r = cell[0] + step[0];
                int c = cell[1] + step[1];
                if (r < 0 || r >= side || c < 0 || c >= side || steps[r][c] != UNREACHED) {
                    continue;
                }
                if (cellar[r][c] <= size) { // a jelly of the same size lets the slime through
                    steps[r][c] = steps[cell[0]][cell[1]] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return steps;
    }

    /** The time up to the last meal of a slime that starts on this cell. */
    static int secondsAwake(int[][] cellar, int row, int col) {
        int side = cellar.length;
        int size = 2;
        int meals = 0; // since it last grew
        int seconds = 0;
        while (true) {
            int[][] steps = distances(cellar, row, col, size);

            // The cells come in reading order, and only a nearer jelly replaces the choice. So
            // a tie goes to the topmost, and then to the leftmost.
            int nearest = UNREACHED;
            for (int r = 0; r < side; r++) {
                for (int c = 0; c < side; c++) {
                    if (steps[r][c] == UNREACHED || cellar[r][c] == EMPTY || cellar[r][c] >= size) {
                        continue;
                    }
                    if (nearest == UNREACHED || steps[r][c] < nearest) {
                        nearest = steps[r][c];
                        row = r;
                        col = c;
                    }
                }
            }
            if (nearest == UNREACHED) {
                return seconds;
            }

            seconds += nearest;
            cellar[row][col] = EMPTY;
            meals++;
            if (meals == size) {
                size++;
                meals = 0;
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int side = Integer.parseInt(in.readLine().trim());
        int[][] cellar = new int[side][side];
        int row = 0;
        int col = 0;
        for (int r = 0; r < side; r++) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            for (int c = 0; c < side; c++) {
                cellar[r][c] = Integer.parseInt(words.nextToken());
                if (cellar[r][c] == SLIME) {
                    row = r;
                    col = c;
                    cellar[r][c] = EMPTY; // or the 9 would act as a huge jelly
                }
            }
        }
        System.out.println(secondsAwake(cellar, row, col));
    }
}
