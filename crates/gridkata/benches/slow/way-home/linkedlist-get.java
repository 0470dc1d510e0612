import java.io.*;
import java.util.*;

class Main {
    static int n, m;
    static int[][] dist;

    static void walk(int homeRow, int homeCol) {
        int[][] steps = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        Queue<int[]> found = new ArrayDeque<>();
        found.add(new int[] {homeRow, homeCol});
        while (!found.isEmpty()) {
            int[] cell = found.poll();
            for (int[] step : steps) {
                int r = cell[0] + step[0];
                int c = cell[1] + step[1];
                if (r < 0 || r >= n || c < 0 || c >= m || dist[r][c] != -1) continue;
                dist[r][c] = dist[cell[0]][cell[1]] + 1;
                found.add(new int[] {r, c});
            }
        }
    }

    static int[] readGarden(BufferedReader in) throws IOException {
        int[] home = new int[2];
        for (int r = 0; r < n; r++) {
            String line = in.readLine();
            for (int c = 0; c < m; c++) {
                char kind = line.charAt(2 * c);
                dist[r][c] = kind == '1' ? -1 : 0;
                if (kind == '2') home = new int[] {r, c};
            }
        }
        return home;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] size = in.readLine().split(" ");
        n = Integer.parseInt(size[0]);
        m = Integer.parseInt(size[1]);
        dist = new int[n][m];
        int[] home = readGarden(in);
        walk(home[0], home[1]);
        List<Integer> signs = new LinkedList<>();
        for (int[] row : dist) {
            for (int distance : row) signs.add(distance);
        }
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < signs.size(); i++) {
            int sign = signs.get(i); // slow
            out.append(sign).append((i + 1) % m == 0 ? '\n' : ' ');
        }
        System.out.print(out);
    }
}
