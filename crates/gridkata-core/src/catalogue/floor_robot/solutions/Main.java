// A simulation that follows the robot's rules one step at a time.
//
// The robot never has a choice, so there is nothing to search: one loop is enough.
//
// It moves forwards only onto dirty floor, so at most N*M times. Between two such moves it
// turns at most four times and backs along one straight line. That bounds the time by
// O(N*M*(N + M)), and the memory is O(N*M).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    // Clean floor needs a value of its own: the robot can back onto it, but not into a wall.
    static final int DIRTY = 0;
    static final int WALL = 1;
    static final int CLEAN = 2;

    // The change of row and of column for north, east, south and west: the order of the
    // input's codes. It runs clockwise.
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    /** The border is all wall, so the robot's neighbours are always inside the grid. */
    static boolean hasDirtyNeighbour(int[][] room, int row, int col) {
        for (int side = 0; side < 4; side++) {
            if (room[row + DR[side]][col + DC[side]] == DIRTY) {
                return true;
            }
        }
        return false;
    }

    /** Runs the robot until it stops, and returns the number of cells that it mopped. */
    static int countMopped(int[][] room, int row, int col, int heading) {
        int mopped = 0;
        while (true) {
            if (room[row][col] == DIRTY) {
                room[row][col] = CLEAN;
                mopped++;
            }

            if (hasDirtyNeighbour(room, row, col)) {
                // Turn first, and only then look ahead. Three right turns make a left turn,
                // and adding 3 cannot go below zero as taking 1 away would.
                heading = (heading + 3) % 4;
                if (room[row + DR[heading]][col + DC[heading]] == DIRTY) {
                    row += DR[heading];
                    col += DC[heading];
                }
            } else {
                // Backing up is the forward step taken away. The heading does not change.
                if (room[row - DR[heading]][col - DC[heading]] == WALL) {
                    return mopped;
                }
                row -= DR[heading];
                col -= DC[heading];
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(words.nextToken());
        int cols = Integer.parseInt(words.nextToken());
        words = new StringTokenizer(in.readLine());
        int row = Integer.parseInt(words.nextToken());
        int col = Integer.parseInt(words.nextToken());
        int heading = Integer.parseInt(words.nextToken());
        int[][] room = new int[rows][cols];
        for (int r = 0; r < rows; r++) {
            words = new StringTokenizer(in.readLine());
            for (int c = 0; c < cols; c++) {
                room[r][c] = Integer.parseInt(words.nextToken());
            }
        }
        System.out.println(countMopped(room, row, col, heading));
    }
}
