// A simulation, one second at a time, with the body in a queue.
//
// In a second only the two ends of the caterpillar change: the head gains a cell, and the
// tail may lose one. A grid of marks tells whether a cell holds the body, with no search.
//
// A second takes constant time, and the walk ends at most N seconds after the last turn:
// O(N*N + X) time for the largest X, and O(N*N + L) memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int EMPTY = 0;
    static final int LEAF = 1;
    static final int BODY = 2;

    // Right, down, left, up: clockwise, so a turn to the right is the next one in the list.
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {1, 0, -1, 0};

    /** The second in which the caterpillar bumps into the fence or its own body. */
    static int lastSecond(int[][] garden, Map<Integer, Character> turns) {
        int size = garden.length;
        int row = 0;
        int col = 0;
        int heading = 0;
        Queue<int[]> body = new ArrayDeque<>(); // from the tail to the head
        body.add(new int[] {row, col});
        garden[row][col] = BODY;

        int second = 0;
        while (true) {
            second++;
            row += DR[heading];
            col += DC[heading];
            // The tail has not moved yet, so its cell is still in the way.
            if (row < 0 || row >= size || col < 0 || col >= size || garden[row][col] == BODY) {
                return second;
            }

            if (garden[row][col] != LEAF) {
                int[] tail = body.remove();
                garden[tail[0]][tail[1]] = EMPTY;
            }
            garden[row][col] = BODY; // this also removes a leaf
            body.add(new int[] {row, col});

            // A turn comes after the move of its second. Three right turns make a left turn.
            if (turns.containsKey(second)) {
                heading = (heading + (turns.get(second) == 'D' ? 1 : 3)) % 4;
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int size = Integer.parseInt(in.readLine().trim());
        int[][] garden = new int[size][size];
        int leaves = Integer.parseInt(in.readLine().trim());
        for (int i = 0; i < leaves; i++) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            int row = Integer.parseInt(words.nextToken());
            int col = Integer.parseInt(words.nextToken());
            garden[row - 1][col - 1] = LEAF; // the input counts from 1
        }

        Map<Integer, Character> turns = new HashMap<>();
        int turnCount = Integer.parseInt(in.readLine().trim());
        for (int i = 0; i < turnCount; i++) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            int second = Integer.parseInt(words.nextToken());
            turns.put(second, words.nextToken().charAt(0));
        }
        System.out.println(lastSecond(garden, turns));
    }
}
