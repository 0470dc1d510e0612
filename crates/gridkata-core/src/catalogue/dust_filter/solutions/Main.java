// A simulation of the two phases, one second at a time.
//
// The spreading reads the old board and writes a new one, so that all cells act at once. The
// cells of each loop of wind are listed once, and the wind is then a shift along that list.
//
// A second costs O(R*C): O(T*R*C) time and O(R*C) memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static final int FILTER = -1;
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    /** The workshop after every cell has given its shares. */
    static int[][] spread(int[][] room) {
        int rows = room.length;
        int cols = room[0].length;
        int[][] after = new int[rows][];
        for (int row = 0; row < rows; row++) {
            after[row] = room[row].clone();
        }
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (room[row][col] <= 0) {
                    continue; // the filter, or no sawdust
                }
                int share = room[row][col] / 5;
                for (int[] step : STEPS) {
                    int r = row + step[0];
                    int c = col + step[1];
                    if (0 <= r && r < rows && 0 <= c && c < cols && room[r][c] != FILTER) {
                        after[r][c] += share;
                        after[row][col] -= share;
                    }
                }
            }
        }
        return after;
    }

    /** A loop's cells in the wind's order, without the filter. It comes back along farRow. */
    static List<int[]> windLoop(int filterRow, int farRow, int cols) {
        int away = farRow > filterRow ? 1 : -1;
        // Each side stops short of its last corner, which is the first cell of the next side.
        List<int[]> cells = new ArrayList<>();
        for (int c = 1; c < cols - 1; c++) {
            cells.add(new int[] {filterRow, c});
        }
        for (int r = filterRow; r != farRow; r += away) {
            cells.add(new int[] {r, cols - 1});
        }
        for (int c = cols - 1; c > 0; c--) {
            cells.add(new int[] {farRow, c});
        }
        for (int r = farRow; r != filterRow; r -= away) {
            cells.add(new int[] {r, 0});
        }
        return cells;
    }

    /** Moves the sawdust one cell on. What the last cell held goes into the filter. */
    static void blow(int[][] room, List<int[]> loop) {
        int carried = 0; // the air that leaves the filter is clean
        for (int[] cell : loop) {
            int lifted = room[cell[0]][cell[1]];
            room[cell[0]][cell[1]] = carried;
            carried = lifted;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(words.nextToken());
        int cols = Integer.parseInt(words.nextToken());
        int seconds = Integer.parseInt(words.nextToken());
        int[][] room = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            words = new StringTokenizer(in.readLine());
            for (int col = 0; col < cols; col++) {
                room[row][col] = Integer.parseInt(words.nextToken());
            }
        }

        int filterRow = 0; // the upper of the two
        while (room[filterRow][0] != FILTER) {
            filterRow++;
        }
        List<int[]> upper = windLoop(filterRow, 0, cols);
        List<int[]> lower = windLoop(filterRow + 1, rows - 1, cols);
        for (int second = 0; second < seconds; second++) {
            room = spread(room);
            blow(room, upper);
            blow(room, lower);
        }

        int total = 0;
        for (int[] line : room) {
            for (int amount : line) {
                if (amount != FILTER) {
                    total += amount;
                }
            }
        }
        System.out.println(total);
    }
}
