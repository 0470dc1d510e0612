// A breadth-first search over states (cell of the red marble, cell of the blue one).
//
// Nothing else on the tray changes, so the tray is never copied. To tilt it, roll each
// marble as if it were alone, and part them afterwards if they end on one cell.
//
// There are fewer than (N*M)^2 states, and a tilt takes O(N + M) time.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final char WALL = '#';
    static final char HOLE = 'O';
    static final int MAX_TILTS = 10;
    static final int[][] DIRECTIONS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static class Marble {
        int row;
        int col;
        int distance; // how many cells it rolled in the last tilt

        Marble(int row, int col) {
            this.row = row;
            this.col = col;
        }
    }

    static class State {
        final Marble red;
        final Marble blue;
        final int tilts;

        State(Marble red, Marble blue, int tilts) {
            this.red = red;
            this.blue = blue;
            this.tilts = tilts;
        }
    }

    /** The marble that is drawn with this symbol. */
    static Marble find(char[][] tray, char symbol) {
        for (int row = 0; row < tray.length; row++) {
            for (int col = 0; col < tray[row].length; col++) {
                if (tray[row][col] == symbol) {
                    return new Marble(row, col);
                }
            }
        }
        throw new IllegalArgumentException("the tray has no " + symbol);
    }

    /** A copy of the marble, rolled alone until it stops or drops. */
    static Marble roll(char[][] tray, Marble from, int down, int right) {
        Marble marble = new Marble(from.row, from.col);
        // The edge is all wall, so a marble cannot leave the grid.
        while (tray[marble.row][marble.col] != HOLE
                && tray[marble.row + down][marble.col + right] != WALL) {
            marble.row += down;
            marble.col += right;
            marble.distance++;
        }
        return marble;
    }

    /** The fewest tilts that win, or -1 if MAX_TILTS are not enough. */
    static int fewestTilts(char[][] tray) {
        int rows = tray.length;
        int cols = tray[0].length;
        State start = new State(find(tray, 'R'), find(tray, 'B'), 0);
        boolean[][][][] seen = new boolean[rows][cols][rows][cols];
        Queue<State> queue = new ArrayDeque<>();
        seen[start.red.row][start.red.col][start.blue.row][start.blue.col] = true;
        queue.add(start);
        while (!queue.isEmpty()) {
            State here = queue.remove();
            if (here.tilts == MAX_TILTS) {
                continue; // no tilt is left
            }
            for (int[] direction : DIRECTIONS) {
                int down = direction[0];
                int right = direction[1];
                Marble red = roll(tray, here.red, down, right);
                Marble blue = roll(tray, here.blue, down, right);
                // Blue first: if it drops, this tilt loses whatever red does.
                if (tray[blue.row][blue.col] == HOLE) {
                    continue;
                }
                if (tray[red.row][red.col] == HOLE) {
                    return here.tilts + 1;
                }
                if (red.row == blue.row && red.col == blue.col) {
                    // The one that rolled further started behind, so it stops a cell short.
                    Marble behind = red.distance > blue.distance ? red : blue;
                    behind.row -= down;
                    behind.col -= right;
                }
                if (!seen[red.row][red.col][blue.row][blue.col]) {
                    seen[red.row][red.col][blue.row][blue.col] = true;
                    queue.add(new State(red, blue, here.tilts + 1));
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int rows = Integer.parseInt(new StringTokenizer(in.readLine()).nextToken());
        char[][] tray = new char[rows][];
        for (int row = 0; row < rows; row++) {
            tray[row] = in.readLine().trim().toCharArray();
        }
        System.out.println(fewestTilts(tray));
    }
}
