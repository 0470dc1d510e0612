// A simulation, one day at a time, with a flood fill to find each day's groups.
//
// All the groups of a day are found before any water moves, so every valve goes by the
// amounts at the start of the day. One grid of marks serves the whole day: a tank is in
// only one group, and is visited only once.
//
// A day costs O(N^2), so D days take O(D*N^2) time: up to 5 million visits to a tank. The
// memory is O(N^2).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    // Today's groups of two or more tanks. A tank is {row, column}.
    private static List<List<int[]>> findGroups(int[][] water, int low, int high) {
        int size = water.length;
        boolean[][] seen = new boolean[size][size];
        List<List<int[]>> groups = new ArrayList<>();
        for (int startRow = 0; startRow < size; startRow++) {
            for (int startCol = 0; startCol < size; startCol++) {
                if (seen[startRow][startCol]) {
                    continue;
                }
                seen[startRow][startCol] = true;
                // The list is also the queue: the loop goes on to the tanks that it appends.
                List<int[]> group = new ArrayList<>();
                group.add(new int[] {startRow, startCol});
                for (int next = 0; next < group.size(); next++) {
                    int row = group.get(next)[0];
                    int col = group.get(next)[1];
                    for (int[] step : STEPS) {
                        int r = row + step[0];
                        int c = col + step[1];
                        if (r < 0 || r >= size || c < 0 || c >= size || seen[r][c]) {
                            continue;
                        }
                        // A shut valve leaves no mark: another valve may lead to that tank.
                        int difference = Math.abs(water[row][col] - water[r][c]);
                        if (low <= difference && difference <= high) {
                            seen[r][c] = true;
                            group.add(new int[] {r, c});
                        }
                    }
                }
                if (group.size() > 1) {
                    groups.add(group);
                }
            }
        }
        return groups;
    }

    // Gives each tank of the group the group's average, rounded down.
    private static void levelOut(int[][] water, List<int[]> group) {
        int total = 0;
        for (int[] tank : group) {
            total += water[tank[0]][tank[1]];
        }
        for (int[] tank : group) {
            water[tank[0]][tank[1]] = total / group.size();
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int size = Integer.parseInt(words.nextToken());
        int low = Integer.parseInt(words.nextToken());
        int high = Integer.parseInt(words.nextToken());
        int[][] water = new int[size][size];
        for (int row = 0; row < size; row++) {
            words = new StringTokenizer(in.readLine());
            for (int col = 0; col < size; col++) {
                water[row][col] = Integer.parseInt(words.nextToken());
            }
        }

        int days = 0;
        while (true) {
            List<List<int[]>> groups = findGroups(water, low, high);
            // The day on which no valve opens is not counted.
            if (groups.isEmpty()) {
                break;
            }
            for (List<int[]> group : groups) {
                levelOut(water, group);
            }
            days++;
        }
        System.out.println(days);
    }
}
