// Flood fill: each painted tile with no mark starts a new mural, and one search measures it.
//
// The search uses a queue, since recursion could go 250,000 calls deep. Every tile enters the
// queue at most once: O(n * m) time and memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    /** Marks the whole mural of one painted tile, and returns its area. */
    private static int measureMural(
            boolean[][] painted, boolean[][] visited, int startRow, int startCol) {
        int rows = painted.length;
        int cols = painted[0].length;
        visited[startRow][startCol] = true;
        int area = 1;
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
                if (painted[nextRow][nextCol] && !visited[nextRow][nextCol]) {
                    // Mark it at once, so that no other neighbour queues it again.
                    visited[nextRow][nextCol] = true;
                    area++;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
        return area;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer header = new StringTokenizer(reader.readLine());
        int rows = Integer.parseInt(header.nextToken());
        int cols = Integer.parseInt(header.nextToken());
        boolean[][] painted = new boolean[rows][cols];
        for (int row = 0; row < rows; row++) {
            StringTokenizer line = new StringTokenizer(reader.readLine());
            for (int col = 0; col < cols; col++) {
                painted[row][col] = line.nextToken().equals("1");
            }
        }

        boolean[][] visited = new boolean[rows][cols];
        // Both stay 0 on a blank wall, which is the answer there.
        int murals = 0;
        int largest = 0;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (painted[row][col] && !visited[row][col]) {
                    murals++;
                    largest = Math.max(largest, measureMural(painted, visited, row, col));
                }
            }
        }
        System.out.println(murals);
        System.out.println(largest);
    }
}
