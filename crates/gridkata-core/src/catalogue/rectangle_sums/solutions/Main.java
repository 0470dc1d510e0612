// A table of running totals answers each question with four of its entries.
//
// total[row][col] is the fruit in rows 1..row and columns 1..col. A rectangle is the total
// at its bottom right, without the part above it and the part to its left. Those two parts
// share a corner, which is taken away twice and so has to be added back.
//
// O(N*N) time and memory for the table, and then O(1) time for each question.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    /** Reads the orchard and returns its table, numbered from 1. */
    static int[][] readRunningTotals(BufferedReader in, int size) throws IOException {
        // Row 0 and column 0 stay 0, so no edge is special. The orchard has at most
        // 1,048,576,000 fruit, so even two totals together fit in an int.
        int[][] total = new int[size + 1][size + 1];
        for (int row = 1; row <= size; row++) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            for (int col = 1; col <= size; col++) {
                int fruit = Integer.parseInt(words.nextToken());
                int above = total[row - 1][col];
                int left = total[row][col - 1];
                int overlap = total[row - 1][col - 1]; // this is in both of them
                total[row][col] = fruit + above + left - overlap;
            }
        }
        return total;
    }

    /** The fruit in rows x1..x2 and columns y1..y2, both ends included. */
    static int fruitIn(int[][] total, int x1, int y1, int x2, int y2) {
        int above = total[x1 - 1][y2];
        int left = total[x2][y1 - 1];
        int corner = total[x1 - 1][y1 - 1];
        return total[x2][y2] - above - left + corner;
    }

    public static void main(String[] args) throws IOException {
        // There may be a million numbers to read, which is too many for a Scanner.
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int size = Integer.parseInt(words.nextToken());
        int questions = Integer.parseInt(words.nextToken());
        int[][] total = readRunningTotals(in, size);

        // Printing 100,000 lines one at a time is slow, so collect them first.
        StringBuilder answers = new StringBuilder();
        for (int question = 0; question < questions; question++) {
            words = new StringTokenizer(in.readLine());
            int x1 = Integer.parseInt(words.nextToken()); // x is the row
            int y1 = Integer.parseInt(words.nextToken());
            int x2 = Integer.parseInt(words.nextToken());
            int y2 = Integer.parseInt(words.nextToken());
            answers.append(fruitIn(total, x1, y1, x2, y2)).append('\n');
        }
        System.out.print(answers);
    }
}
