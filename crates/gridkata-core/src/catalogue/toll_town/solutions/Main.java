// Dijkstra's algorithm, once for each town.
//
// A heap always gives the cheapest route that has not been taken further yet. No toll is
// negative, so no later route can get to that block for less.
//
// A town takes O(N^2 log N) time and O(N^2) memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

public class Main {
    static final int UNREACHED = 1_000_000_000; // more than any route costs
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static class Cart implements Comparable<Cart> {
        final int cost; // the tolls paid so far
        final int row;
        final int col;

        Cart(int cost, int row, int col) {
            this.cost = cost;
            this.row = row;
            this.col = col;
        }

        /** The heap gives the lowest cost first. */
        @Override
        public int compareTo(Cart other) {
            return Integer.compare(cost, other.cost);
        }
    }

    /** The least sum of tolls from the top left block to the bottom right one. */
    static int leastToll(int[][] tolls) {
        int side = tolls.length;
        // best[row][col] is the lowest cost found so far. Each town gets a fresh table.
        int[][] best = new int[side][side];
        for (int[] line : best) {
            Arrays.fill(line, UNREACHED);
        }
        PriorityQueue<Cart> heap = new PriorityQueue<>();
        best[0][0] = tolls[0][0]; // the first block charges too
        heap.add(new Cart(best[0][0], 0, 0));
        while (!heap.isEmpty()) {
            Cart here = heap.remove();
            // A block charges the same from every side, so the first route to it is the
            // cheapest. It is pushed only once, and there are no old entries to skip.
            for (int[] step : STEPS) {
                int r = here.row + step[0];
                int c = here.col + step[1];
                if (r < 0 || r >= side || c < 0 || c >= side) {
                    continue;
                }
                int total = here.cost + tolls[r][c];
                // Strictly less: with <=, two free blocks would push each other for ever.
                if (total < best[r][c]) {
                    best[r][c] = total;
                    heap.add(new Cart(total, r, c));
                }
            }
        }
        return best[side - 1][side - 1];
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int town = 1;
        while (true) {
            int side = Integer.parseInt(in.readLine().trim());
            if (side == 0) {
                break;
            }
            int[][] tolls = new int[side][side];
            for (int row = 0; row < side; row++) {
                StringTokenizer numbers = new StringTokenizer(in.readLine());
                for (int col = 0; col < side; col++) {
                    tolls[row][col] = Integer.parseInt(numbers.nextToken());
                }
            }
            System.out.println("Problem " + town + ": " + leastToll(tolls));
            town++;
        }
    }
}
