// Flood fill, twice: on the quilt as it is, and then with every green square turned red.
//
// Recolouring lets one function serve both views. In each count, every square enters the queue
// once: O(N^2) time and memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;

public class Main {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    /** Marks the whole area of one square. */
    private static void markArea(String[] quilt, boolean[][] visited, int startRow, int startCol) {
        int n = quilt.length;
        char colour = quilt[startRow].charAt(startCol);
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
                if (quilt[nextRow].charAt(nextCol) == colour && !visited[nextRow][nextCol]) {
                    // Mark it at once, so that no other neighbour queues it again.
                    visited[nextRow][nextCol] = true;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
    }

    private static int countAreas(String[] quilt) {
        int n = quilt.length;
        // The marks are made here, so each count gets fresh ones.
        boolean[][] visited = new boolean[n][n];
        int areas = 0;
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                // There is no background: any square with no mark starts a new area.
                if (!visited[row][col]) {
                    areas++;
                    markArea(quilt, visited, row, col);
                }
            }
        }
        return areas;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine().trim());
        String[] quilt = new String[n];
        for (int row = 0; row < n; row++) {
            quilt[row] = reader.readLine();
        }

        int inDaylight = countAreas(quilt);
        // Only now, with the first count done, may green become red.
        for (int row = 0; row < n; row++) {
            quilt[row] = quilt[row].replace('G', 'R');
        }
        int underLamp = countAreas(quilt);
        System.out.println(inDaylight + " " + underLamp);
    }
}
