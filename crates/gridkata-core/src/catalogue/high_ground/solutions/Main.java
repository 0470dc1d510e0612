// Try every level of the tide, and count the islands at each with a flood fill.
//
// The count can fall and rise again, so no level may be left out. With H the greatest height,
// that takes O(H * N^2) time, or about a million cells at most, and O(N^2) memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    /** Marks the whole island of one dry cell. */
    private static void markIsland(
            int[][] heights, int level, boolean[][] visited, int startRow, int startCol) {
        int n = heights.length;
        visited[startRow][startCol] = true;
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
                if (heights[nextRow][nextCol] > level && !visited[nextRow][nextCol]) {
                    // Mark it at once, so that no other neighbour queues it again.
                    visited[nextRow][nextCol] = true;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
    }

    private static int countIslands(int[][] heights, int level) {
        int n = heights.length;
        // The marks are made here, so every level gets fresh ones.
        boolean[][] visited = new boolean[n][n];
        int islands = 0;
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                if (heights[row][col] > level && !visited[row][col]) {
                    islands++;
                    markIsland(heights, level, visited, row, col);
                }
            }
        }
        return islands;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine().trim());
        int[][] heights = new int[n][n];
        int highest = 0;
        for (int row = 0; row < n; row++) {
            StringTokenizer line = new StringTokenizer(reader.readLine());
            for (int col = 0; col < n; col++) {
                heights[row][col] = Integer.parseInt(line.nextToken());
                highest = Math.max(highest, heights[row][col]);
            }
        }

        int best = 0;
        // Level 0 floods nothing. From the greatest height on, nothing is dry.
        for (int level = 0; level < highest; level++) {
            best = Math.max(best, countIslands(heights, level));
        }
        System.out.println(best);
    }
}
