// Divide and conquer: the code of a mixed square is made of the codes of its quarters.
//
// A square is named by its top row, its left column and its size, so no part of the picture
// is ever copied. Each call halves the size, so the calls go at most seven deep.
//
// The squares of one size do not overlap, so a cell is tested at most once for each size:
// O(N^2 log N) time and O(N^2) memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    /** Whether every cell of the square is like its top left cell. */
    static boolean hasOneColour(char[][] picture, int row, int col, int size) {
        // The square begins at (row, col), so it ends `size` cells further on.
        for (int r = row; r < row + size; r++) {
            for (int c = col; c < col + size; c++) {
                if (picture[r][c] != picture[row][col]) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Appends the code of the square whose top left cell is (row, col). */
    static void encode(char[][] picture, int row, int col, int size, StringBuilder code) {
        // A single cell has one colour, so this test also ends the recursion.
        if (hasOneColour(picture, row, col, size)) {
            code.append(picture[row][col]);
            return;
        }
        int half = size / 2;
        code.append('(');
        encode(picture, row, col, half, code); // top left
        encode(picture, row, col + half, half, code); // top right
        encode(picture, row + half, col, half, code); // bottom left
        encode(picture, row + half, col + half, half, code); // bottom right
        code.append(')');
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int size = Integer.parseInt(in.readLine().trim());
        char[][] picture = new char[size][];
        for (int row = 0; row < size; row++) {
            picture[row] = in.readLine().trim().toCharArray();
        }
        StringBuilder code = new StringBuilder();
        encode(picture, 0, 0, size, code);
        System.out.println(code);
    }
}
