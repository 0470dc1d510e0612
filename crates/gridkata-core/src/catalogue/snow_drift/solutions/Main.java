// One breadth-first search for each hour, through the warm air and not through the snow.
//
// A search from a corner reaches all the warm air and no closed hollow. The snow that it
// touches is the snow that melts. That snow is only listed during the search and removed
// afterwards, so that the air cannot go on through it in the same hour.
//
// An hour costs O(N*M), and each one clears at least the outermost ring of the field that
// has snow. That makes O(N*M*min(N, M)) time, and the memory is O(N*M).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int BARE = 0;
    private static final int SNOW = 1;
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    // The cells of snow that share a side with warm air, each listed once as {row, column}.
    private static List<int[]> snowTouchingAir(int[][] field) {
        int rows = field.length;
        int cols = field[0].length;
        List<int[]> touched = new ArrayList<>();

        // The whole border is bare, so one corner leads to all of it.
        boolean[][] seen = new boolean[rows][cols];
        Queue<int[]> queue = new ArrayDeque<>();
        seen[0][0] = true;
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                int r = cell[0] + step[0];
                int c = cell[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || seen[r][c]) {
                    continue;
                }
                // Snow gets a mark too, or it would be listed again from another side.
                seen[r][c] = true;
                if (field[r][c] == SNOW) {
                    touched.add(new int[] {r, c});
                } else {
                    queue.add(new int[] {r, c});
                }
            }
        }
        return touched;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(words.nextToken());
        int cols = Integer.parseInt(words.nextToken());
        int[][] field = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            words = new StringTokenizer(in.readLine());
            for (int col = 0; col < cols; col++) {
                field[row][col] = Integer.parseInt(words.nextToken());
            }
        }

        int hours = 0;
        int lastMelted = 0;
        while (true) {
            List<int[]> melting = snowTouchingAir(field);
            // If any snow were left, the air would touch some of it.
            if (melting.isEmpty()) {
                break;
            }
            for (int[] cell : melting) {
                field[cell[0]][cell[1]] = BARE;
            }
            hours++;
            lastMelted = melting.size();
        }

        // What melted in the last hour is all that was left at its start.
        System.out.println(hours);
        System.out.println(lastMelted);
    }
}
