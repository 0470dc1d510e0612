// Melt the lake with one queue, and join its ponds with union-find.
//
// The queue holds cells in the order in which they turn to water. When its turn comes, a
// cell joins the open water beside it and queues the ice beside it for tomorrow. The swans
// meet on the first day that ends with both in one pond.
//
// Each cell is queued at most once: little more than O(R*C) time, and O(R*C) memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final char ICE = 'X';
    static final char SWAN = 'L';
    static final char OUTSIDE = '#';
    // Two marks, because a queued cell may be ice until tomorrow and must not be joined yet.
    static final char QUEUED = 'q';
    static final char OPEN = 'o';

    /** Union-find: two cells are in one pond when their parents lead to one root. */
    static class Ponds {
        final int[] parent; // a root is its own parent
        final int[] size; // for a root, the number of cells in its pond

        Ponds(int cells) {
            parent = new int[cells];
            size = new int[cells];
            for (int cell = 0; cell < cells; cell++) {
                parent[cell] = cell;
                size[cell] = 1;
            }
        }

        int root(int cell) {
            while (parent[cell] != cell) {
                cell = parent[cell];
            }
            return cell;
        }

        void join(int first, int second) {
            int firstRoot = root(first);
            int secondRoot = root(second);
            if (firstRoot == secondRoot) {
                return;
            }
            // Hang the smaller pond under the larger, so that the way to a root stays short.
            if (size[firstRoot] < size[secondRoot]) {
                parent[firstRoot] = secondRoot;
                size[secondRoot] += size[firstRoot];
            } else {
                parent[secondRoot] = firstRoot;
                size[firstRoot] += size[secondRoot];
            }
        }
    }

    static int daysToMeet(String cells, int width) {
        int firstSwan = cells.indexOf(SWAN);
        int secondSwan = cells.lastIndexOf(SWAN);
        char[] lake = cells.toCharArray();
        int[] steps = {-width, width, -1, 1};

        // The queue is queue[head] to queue[tail - 1]. An array takes 4 bytes for a cell,
        // where a Queue<Integer> would make an object for each of two million.
        int[] queue = new int[lake.length];
        int head = 0;
        int tail = 0;
        // Day 0 is all the water, with the swans' own cells and the ponds that have no swan.
        for (int cell = 0; cell < lake.length; cell++) {
            if (lake[cell] != ICE && lake[cell] != OUTSIDE) {
                lake[cell] = QUEUED;
                queue[tail++] = cell;
            }
        }

        Ponds ponds = new Ponds(lake.length);
        for (int day = 0; ; day++) {
            // What is in the queue now is today's. What the loop adds is tomorrow's.
            int endOfToday = tail;
            while (head < endOfToday) {
                int cell = queue[head++];
                lake[cell] = OPEN;
                // Of two neighbours, the one that comes later finds the other open. So two
                // cells that melt on the same day are joined as well.
                for (int step : steps) {
                    int beside = cell + step;
                    if (lake[beside] == OPEN) {
                        ponds.join(cell, beside);
                    } else if (lake[beside] == ICE) {
                        lake[beside] = QUEUED;
                        queue[tail++] = beside;
                    }
                }
            }
            // All the ice melts in the end, so some day passes this test.
            if (ponds.root(firstSwan) == ponds.root(secondSwan)) {
                return day;
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(words.nextToken());
        int cols = Integer.parseInt(words.nextToken());
        // A frame round the lake saves all bounds checks. The rows are joined into one
        // string, so a cell is one number and a step up or down changes it by `width`.
        int width = cols + 2;
        String edge = String.valueOf(OUTSIDE).repeat(width);
        StringBuilder cells = new StringBuilder(edge);
        for (int row = 0; row < rows; row++) {
            cells.append(OUTSIDE).append(in.readLine().trim()).append(OUTSIDE);
        }
        cells.append(edge);
        System.out.println(daysToMeet(cells.toString(), width));
    }
}
