// Try every set of exactly M post offices.
//
// One more open office never makes a house's way longer, so smaller sets need no try. The
// order of the offices does not matter, so these are combinations: at most 1,716.
//
// Each set takes M distances for each house, and there are at most 100 houses: about a
// million distances in all.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static final int HOUSE = 1;
    static final int OFFICE = 2;
    static final int FAR = 1000000; // more than any total: 100 houses, each at most 98 away

    static final List<int[]> houses = new ArrayList<>();
    static final List<int[]> offices = new ArrayList<>();

    /** The sum of the distances from each house to the nearest chosen office. */
    static int totalDistance(List<int[]> chosen) {
        int total = 0;
        for (int[] house : houses) {
            int nearest = FAR;
            for (int[] office : chosen) {
                // Nothing blocks the way, so a distance needs no search.
                int distance = Math.abs(house[0] - office[0]) + Math.abs(house[1] - office[1]);
                nearest = Math.min(nearest, distance);
            }
            total += nearest;
        }
        return total;
    }

    /** The smallest total if the missing offices are chosen from index start on. */
    static int bestTotal(List<int[]> chosen, int start, int missing) {
        if (missing == 0) {
            return totalDistance(chosen);
        }
        int best = FAR;
        for (int i = start; i < offices.size(); i++) {
            chosen.add(offices.get(i));
            // Going on from i + 1 makes each set once, and not once in every order.
            best = Math.min(best, bestTotal(chosen, i + 1, missing - 1));
            chosen.remove(chosen.size() - 1); // undo the choice before the next one
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int side = Integer.parseInt(words.nextToken());
        int keep = Integer.parseInt(words.nextToken());
        for (int row = 0; row < side; row++) {
            words = new StringTokenizer(in.readLine());
            for (int col = 0; col < side; col++) {
                int cell = Integer.parseInt(words.nextToken());
                if (cell == HOUSE) {
                    houses.add(new int[] {row, col});
                } else if (cell == OFFICE) {
                    offices.add(new int[] {row, col});
                }
            }
        }
        System.out.println(bestTotal(new ArrayList<>(), 0, keep));
    }
}
