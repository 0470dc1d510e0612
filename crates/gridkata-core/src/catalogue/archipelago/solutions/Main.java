// Flood fill in eight directions: each square of land with no mark starts a new island.
//
// Every square enters the queue at most once: O(w * h) time and memory for each chart.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int[][] STEPS = {
        {-1, 0}, {1, 0}, {0, -1}, {0, 1}, // the sides
        {-1, -1}, {-1, 1}, {1, -1}, {1, 1}, // the corners
    };

    /** Marks all the land that can be reached on foot from one square. */
    private static void markIsland(
            boolean[][] land, boolean[][] visited, int startRow, int startCol) {
        int rows = land.length;
        int cols = land[0].length;
        visited[startRow][startCol] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {startRow, startCol});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                int nextRow = cell[0] + step[0];
                int nextCol = cell[1] + step[1];
                if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) {
                    continue;
                }
                if (land[nextRow][nextCol] && !visited[nextRow][nextCol]) {
                    // Mark it at once, so that no other neighbour queues it again.
                    visited[nextRow][nextCol] = true;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
    }

    private static int countIslands(boolean[][] land) {
        int rows = land.length;
        int cols = land[0].length;
        // The marks are made here, so every chart gets fresh ones.
        boolean[][] visited = new boolean[rows][cols];
        int islands = 0;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (land[row][col] && !visited[row][col]) {
                    islands++;
                    markIsland(land, visited, row, col);
                }
            }
        }
        return islands;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        while (true) {
            // The width comes first, and the height is the number of rows.
            StringTokenizer header = new StringTokenizer(reader.readLine());
            int width = Integer.parseInt(header.nextToken());
            int height = Integer.parseInt(header.nextToken());
            if (width == 0 && height == 0) {
                break;
            }
            boolean[][] land = new boolean[height][width];
            for (int row = 0; row < height; row++) {
                StringTokenizer line = new StringTokenizer(reader.readLine());
                for (int col = 0; col < width; col++) {
                    land[row][col] = line.nextToken().equals("1");
                }
            }
            System.out.println(countIslands(land));
        }
    }
}
