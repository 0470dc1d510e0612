// A depth-first search that remembers how many routes lead from each cell to the finish.
//
// That number is the sum of the numbers of the cell's lower neighbours. A route only goes
// downhill, so no number depends on itself, and the calls go at most 10,000 deep.
//
// The search asks only about cells that the skier can reach. None of those has more routes
// than the start, so an int is enough. Counting from the start to every cell could overflow.
//
// Each cell is worked out once: O(M*N) time and memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    // Not 0: a dead end has 0 routes, and that must be remembered too.
    static final int UNKNOWN = -1;
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final long STACK_BYTES = 16 * 1024 * 1024;

    /** The routes from (row, col) to the finish. `routes` holds those that are known already. */
    static int routesFrom(int[][] height, int[][] routes, int row, int col) {
        if (routes[row][col] != UNKNOWN) {
            return routes[row][col];
        }
        int rows = height.length;
        int cols = height[0].length;
        int total = 0;
        for (int[] step : STEPS) {
            int r = row + step[0];
            int c = col + step[1];
            if (0 <= r && r < rows && 0 <= c && c < cols && height[r][c] < height[row][col]) {
                total += routesFrom(height, routes, r, c);
            }
        }
        routes[row][col] = total;
        return total;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(words.nextToken()); // M is the number of rows
        int cols = Integer.parseInt(words.nextToken());
        int[][] height = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            words = new StringTokenizer(in.readLine());
            for (int col = 0; col < cols; col++) {
                height[row][col] = Integer.parseInt(words.nextToken());
            }
        }

        int[][] routes = new int[rows][cols];
        for (int[] line : routes) {
            Arrays.fill(line, UNKNOWN);
        }
        routes[rows - 1][cols - 1] = 1; // at the finish, the one route is to stop

        // Java's usual stack may be too small for 10,000 calls. A new thread can ask for more.
        Runnable search = () -> System.out.println(routesFrom(height, routes, 0, 0));
        Thread thread = new Thread(null, search, "search", STACK_BYTES);
        thread.start();
        thread.join();
    }
}
