// Flood fill: each house with no mark starts a new hamlet, and one search measures it.
//
// Every house enters the queue once, so the searches take O(N^2) time and memory together.
// Sorting the sizes adds little.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;

public class Main {
    private static final char HOUSE = '1';
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    /** Marks the whole hamlet of one house, and returns its number of houses. */
    private static int measureHamlet(
            char[][] plots, boolean[][] visited, int startRow, int startCol) {
        int n = plots.length;
        visited[startRow][startCol] = true;
        int size = 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {startRow, startCol});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                int nextRow = cell[0] + step[0];
                int nextCol = cell[1] + step[1];
                if (nextRow < 0 || nextRow >= n || nextCol < 0 || nextCol >= n) {
                    continue;
                }
                if (plots[nextRow][nextCol] == HOUSE && !visited[nextRow][nextCol]) {
                    // Mark it at once, so that no other neighbour queues it again.
                    visited[nextRow][nextCol] = true;
                    size++;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
        return size;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine().trim());
        // The digits have no spaces between them, so each row is read as characters.
        char[][] plots = new char[n][];
        for (int row = 0; row < n; row++) {
            plots[row] = reader.readLine().toCharArray();
        }

        boolean[][] visited = new boolean[n][n];
        List<Integer> sizes = new ArrayList<>();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                if (plots[row][col] == HOUSE && !visited[row][col]) {
                    sizes.add(measureHamlet(plots, visited, row, col));
                }
            }
        }

        Collections.sort(sizes);
        System.out.println(sizes.size());
        for (int size : sizes) {
            System.out.println(size);
        }
    }
}
