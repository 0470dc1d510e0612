// A simulation that keeps the die's six numbers by where they point now.
//
// Every roll is the same circle of four faces: the top, the side ahead, the bottom and the
// side behind. So one function serves all four directions.
//
// A command takes constant time: O(N*M + K) time and memory, with the output.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    // Places on the die. The four sides have the numbers of the commands that roll towards them.
    static final int TOP = 0;
    static final int EAST = 1;
    static final int WEST = 2;
    static final int NORTH = 3;
    static final int SOUTH = 4;
    static final int BOTTOM = 5;

    // For each command, the change of row and of column. No command is 0.
    static final int[] DR = {0, 0, 0, -1, 1};
    static final int[] DC = {0, 1, -1, 0, 0};
    static final int[] OPPOSITE = {BOTTOM, WEST, EAST, SOUTH, NORTH, TOP};

    /** Turns the faces as the die tips over towards the side {@code ahead}. */
    static void roll(int[] die, int ahead) {
        int behind = OPPOSITE[ahead];
        int oldTop = die[TOP];
        die[TOP] = die[behind];
        die[behind] = die[BOTTOM];
        die[BOTTOM] = die[ahead];
        die[ahead] = oldTop;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(words.nextToken());
        int cols = Integer.parseInt(words.nextToken());
        int row = Integer.parseInt(words.nextToken()); // x is the row, y the column
        int col = Integer.parseInt(words.nextToken());
        int commands = Integer.parseInt(words.nextToken());
        int[][] mat = new int[rows][cols];
        for (int r = 0; r < rows; r++) {
            words = new StringTokenizer(in.readLine());
            for (int c = 0; c < cols; c++) {
                mat[r][c] = Integer.parseInt(words.nextToken());
            }
        }

        int[] die = new int[6];
        StringBuilder out = new StringBuilder();
        words = new StringTokenizer(in.readLine());
        for (int i = 0; i < commands; i++) {
            int command = Integer.parseInt(words.nextToken());

            // Test the new cell before anything changes: an ignored command leaves no trace.
            int r = row + DR[command];
            int c = col + DC[command];
            if (r < 0 || r >= rows || c < 0 || c >= cols) {
                continue;
            }
            row = r;
            col = c;
            roll(die, command);

            if (mat[row][col] == 0) {
                mat[row][col] = die[BOTTOM]; // a stamp: the face keeps its number
            } else {
                die[BOTTOM] = mat[row][col];
                mat[row][col] = 0;
            }
            out.append(die[TOP]).append('\n');
        }
        System.out.print(out);
    }
}
