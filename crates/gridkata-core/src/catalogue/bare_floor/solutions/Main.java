// Draw the rugs on a grid, and then measure each bare part with a flood fill.
//
// A cell is named after its lower left corner, with y as its row and x as its column. Drawing
// takes O(K * M * N) time, and the searches O(M * N) time and memory together.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.StringJoiner;
import java.util.StringTokenizer;

public class Main {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    /** Marks the whole bare part of one cell, and returns its area. */
    private static int measurePart(
            boolean[][] covered, boolean[][] visited, int startRow, int startCol) {
        int rows = covered.length;
        int cols = covered[0].length;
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
                if (!covered[nextRow][nextCol] && !visited[nextRow][nextCol]) {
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
        int rugs = Integer.parseInt(header.nextToken());
        // Row 0 is the bottom of the plan. Upside down, the parts have the same areas.
        boolean[][] covered = new boolean[rows][cols];
        for (int rug = 0; rug < rugs; rug++) {
            StringTokenizer line = new StringTokenizer(reader.readLine());
            int x1 = Integer.parseInt(line.nextToken());
            int y1 = Integer.parseInt(line.nextToken());
            int x2 = Integer.parseInt(line.nextToken());
            int y2 = Integer.parseInt(line.nextToken());
            // The rug ends at the lines x2 and y2, so the cells that start there are outside it.
            for (int row = y1; row < y2; row++) {
                for (int col = x1; col < x2; col++) {
                    covered[row][col] = true;
                }
            }
        }

        boolean[][] visited = new boolean[rows][cols];
        List<Integer> areas = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (!covered[row][col] && !visited[row][col]) {
                    areas.add(measurePart(covered, visited, row, col));
                }
            }
        }

        Collections.sort(areas);
        StringJoiner output = new StringJoiner(" ");
        for (int area : areas) {
            output.add(Integer.toString(area));
        }
        System.out.println(areas.size());
        System.out.println(output);
    }
}
