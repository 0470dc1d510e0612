// A simulation that finishes each phase everywhere before it starts the next.
//
// The clouds are a list, and a grid of marks says where it has just rained. Asking the
// list instead would hide a loop over all the clouds in the test of every cell.
//
// A move looks at each cell a few times: O(M*N^2) time and O(N^2) memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    // The change of (row, column) for the directions 1 to 8: clockwise from the left.
    static final int[][] WINDS = {
        {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}
    };
    static final int[][] DIAGONALS = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

    static class Cloud {
        int row;
        int col;

        Cloud(int row, int col) {
            this.row = row;
            this.col = col;
        }
    }

    /** Makes one move, which changes `water`, and returns the new clouds. */
    static List<Cloud> makeMove(int[][] water, List<Cloud> clouds, int direction, int distance) {
        int n = water.length;

        // 1. Wind. floorMod gives 0 to n - 1 for any number, where % keeps a minus sign.
        int[] wind = WINDS[direction - 1];
        for (Cloud cloud : clouds) {
            cloud.row = Math.floorMod(cloud.row + wind[0] * distance, n);
            cloud.col = Math.floorMod(cloud.col + wind[1] * distance, n);
        }

        // 2. Rain. The marks belong to this move alone.
        boolean[][] rained = new boolean[n][n];
        for (Cloud cloud : clouds) {
            water[cloud.row][cloud.col]++;
            rained[cloud.row][cloud.col] = true;
        }

        // 3. Copying. It adds only to cells that are already wet, so it changes no other
        // cell's count. Here the field does not wrap.
        for (Cloud cloud : clouds) {
            for (int[] step : DIAGONALS) {
                int r = cloud.row + step[0];
                int c = cloud.col + step[1];
                if (0 <= r && r < n && 0 <= c && c < n && water[r][c] > 0) {
                    water[cloud.row][cloud.col]++;
                }
            }
        }

        // 4. New clouds.
        List<Cloud> formed = new ArrayList<>();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                if (water[row][col] >= 2 && !rained[row][col]) {
                    water[row][col] -= 2;
                    formed.add(new Cloud(row, col));
                }
            }
        }
        return formed;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(words.nextToken());
        int moves = Integer.parseInt(words.nextToken());
        int[][] water = new int[n][n];
        for (int row = 0; row < n; row++) {
            words = new StringTokenizer(in.readLine());
            for (int col = 0; col < n; col++) {
                water[row][col] = Integer.parseInt(words.nextToken());
            }
        }

        // The bottom left corner, with rows and columns counted from 0.
        List<Cloud> clouds = List.of(
                new Cloud(n - 2, 0), new Cloud(n - 2, 1), new Cloud(n - 1, 0), new Cloud(n - 1, 1));
        for (int move = 0; move < moves; move++) {
            words = new StringTokenizer(in.readLine());
            int direction = Integer.parseInt(words.nextToken());
            int distance = Integer.parseInt(words.nextToken());
            clouds = makeMove(water, clouds, direction, distance);
        }

        int total = 0;
        for (int[] row : water) {
            for (int amount : row) {
                total += amount;
            }
        }
        System.out.println(total);
    }
}
