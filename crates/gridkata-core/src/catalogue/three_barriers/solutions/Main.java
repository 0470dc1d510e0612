// Try every set of three clean cells, and let the ink flow on a copy of the floor.
//
// The order of the barriers does not matter, so these are combinations: at most 37,820,
// from 62 clean cells.
//
// Each takes one breadth-first search: O((N*M)^4) time in all, and O(N*M) memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int CLEAN = 0;
    static final int WALL = 1;
    static final int INK = 2;
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    /** The cells that hold this value, in reading order. */
    static List<int[]> cellsWith(int[][] floor, int value) {
        List<int[]> cells = new ArrayList<>();
        for (int row = 0; row < floor.length; row++) {
            for (int col = 0; col < floor[row].length; col++) {
                if (floor[row][col] == value) {
                    cells.add(new int[] {row, col});
                }
            }
        }
        return cells;
    }

    /** How many cells stay clean with these barriers. The floor itself is not changed. */
    static int cellsLeftClean(int[][] floor, List<int[]> barriers) {
        int rows = floor.length;
        int cols = floor[0].length;
        // Copy every row: floor.clone() would share the rows, and the ink would stay in them.
        int[][] trial = new int[rows][];
        for (int row = 0; row < rows; row++) {
            trial[row] = floor[row].clone();
        }
        for (int[] barrier : barriers) {
            trial[barrier[0]][barrier[1]] = WALL;
        }

        Queue<int[]> queue = new ArrayDeque<>(cellsWith(trial, INK));
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                int r = cell[0] + step[0];
                int c = cell[1] + step[1];
                if (0 <= r && r < rows && 0 <= c && c < cols && trial[r][c] == CLEAN) {
                    trial[r][c] = INK; // the ink is also the mark that we have been here
                    queue.add(new int[] {r, c});
                }
            }
        }
        return cellsWith(trial, CLEAN).size();
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(words.nextToken());
        int cols = Integer.parseInt(words.nextToken());
        int[][] floor = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            words = new StringTokenizer(in.readLine());
            for (int col = 0; col < cols; col++) {
                floor[row][col] = Integer.parseInt(words.nextToken());
            }
        }
        List<int[]> clean = cellsWith(floor, CLEAN);

        int best = 0;
        // With i < j < k, each set of three comes up exactly once.
        for (int i = 0; i < clean.size(); i++) {
            for (int j = i + 1; j < clean.size(); j++) {
                for (int k = j + 1; k < clean.size(); k++) {
                    List<int[]> barriers = List.of(clean.get(i), clean.get(j), clean.get(k));
                    best = Math.max(best, cellsLeftClean(floor, barriers));
                }
            }
        }
        System.out.println(best);
    }
}
