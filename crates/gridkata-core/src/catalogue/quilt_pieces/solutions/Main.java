// Divide and conquer: count a piece of one colour, and cut any other into four.
//
// A piece is named by its top row, its left column and its size, so no part of the cloth is
// ever copied. Each call halves the size, so the calls go at most eight deep.
//
// The pieces of one size do not overlap, so a cell is tested at most once for each size:
// O(N^2 log N) time and O(N^2) memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final int WHITE = 0;
    static final int BLUE = 1;

    /** Whether every cell of the piece is like its top left cell. */
    static boolean hasOneColour(int[][] cloth, int row, int col, int size) {
        // The piece begins at (row, col), so it ends `size` cells further on.
        for (int r = row; r < row + size; r++) {
            for (int c = col; c < col + size; c++) {
                if (cloth[r][c] != cloth[row][col]) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Adds to `pieces` all that come from the piece whose top left cell is (row, col). */
    static void countPieces(int[][] cloth, int row, int col, int size, int[] pieces) {
        // A single cell has one colour, so it is never cut, and the recursion ends.
        if (!hasOneColour(cloth, row, col, size)) {
            int half = size / 2;
            countPieces(cloth, row, col, half, pieces);
            countPieces(cloth, row, col + half, half, pieces);
            countPieces(cloth, row + half, col, half, pieces);
            countPieces(cloth, row + half, col + half, half, pieces);
            return; // only the quarters are left, so this piece is not counted
        }
        pieces[cloth[row][col]]++;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int size = Integer.parseInt(in.readLine().trim());
        int[][] cloth = new int[size][size];
        for (int row = 0; row < size; row++) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            for (int col = 0; col < size; col++) {
                cloth[row][col] = Integer.parseInt(words.nextToken());
            }
        }
        int[] pieces = {0, 0}; // a colour's number is also its place in this array
        countPieces(cloth, 0, 0, size, pieces);
        System.out.println(pieces[WHITE]);
        System.out.println(pieces[BLUE]);
    }
}
