import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine());
        int m = Integer.parseInt(st.nextToken());
        int n = Integer.parseInt(st.nextToken());
        int[][] rack = new int[n][m];
        List<int[]> queue = new ArrayList<>();
        int young = 0;
        for (int r = 0; r < n; r++) {
            st = new StringTokenizer(in.readLine());
            for (int c = 0; c < m; c++) {
                rack[r][c] = Integer.parseInt(st.nextToken());
                if (rack[r][c] == 1) queue.add(new int[] {r, c, 0});
                if (rack[r][c] == 0) young++;
            }
        }
        int[] dr = {-1, 1, 0, 0};
        int[] dc = {0, 0, -1, 1};
        int days = 0;
        while (!queue.isEmpty()) {
            int[] now = queue.remove(0); // slow
            days = now[2];
            for (int d = 0; d < 4; d++) {
                int r = now[0] + dr[d];
                int c = now[1] + dc[d];
                if (r < 0 || r >= n || c < 0 || c >= m || rack[r][c] != 0) continue;
                rack[r][c] = 1;
                young--;
                queue.add(new int[] {r, c, days + 1});
            }
        }
        System.out.println(young == 0 ? days : -1);
    }
}
