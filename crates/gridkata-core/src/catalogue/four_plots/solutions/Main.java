// Slide each of the 19 forms of the five shapes over the whole field.
//
// The forms are a table of small drawings, so one loop serves them all, and a slip in one
// of them is easy to see.
//
// Each form has at most N*M places, with four plots each: O(19*4*N*M) time.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    // Each form is drawn row by row, and # is a plot.
    static final String[][] FORMS = {
        // I
        {"####"}, {"#", "#", "#", "#"},
        // O
        {"##", "##"},
        // L
        {"#.", "#.", "##"}, {"###", "#.."}, {"##", ".#", ".#"}, {"..#", "###"},
        // L, mirrored
        {".#", ".#", "##"}, {"#..", "###"}, {"##", "#.", "#."}, {"###", "..#"},
        // S
        {".##", "##."}, {"#.", "##", ".#"},
        // S, mirrored
        {"##.", ".##"}, {".#", "##", "#."},
        // T
        {"###", ".#."}, {".#", "##", ".#"}, {".#.", "###"}, {"#.", "##", "#."},
    };

    /** The largest total yield under this form, wherever it lies in the field. */
    static int bestYield(int[][] field, String[] form) {
        int rows = field.length;
        int cols = field[0].length;
        int height = form.length;
        int width = form[0].length();
        // Where the four plots lie, seen from the top left corner of the drawing.
        List<int[]> plots = new ArrayList<>();
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                if (form[r].charAt(c) == '#') {
                    plots.add(new int[] {r, c});
                }
            }
        }

        int best = 0;
        // These are just the places where the drawing fits, so no plot needs a bounds check.
        for (int top = 0; top + height <= rows; top++) {
            for (int left = 0; left + width <= cols; left++) {
                int total = 0;
                for (int[] plot : plots) {
                    total += field[top + plot[0]][left + plot[1]];
                }
                best = Math.max(best, total);
            }
        }
        return best;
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

        int answer = 0;
        for (String[] form : FORMS) {
            answer = Math.max(answer, bestYield(field, form));
        }
        System.out.println(answer);
    }
}
