import java.io.*;

class Main {
    static StreamTokenizer tokens =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        tokens.nextToken();
        return (int) tokens.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = next();
        int m = next();
        int[][] sum = new int[n + 1][n + 1];
        for (int x = 1; x <= n; x++) {
            for (int y = 1; y <= n; y++) {
                sum[x][y] = sum[x - 1][y] - sum[x - 1][y - 1] + sum[x][y - 1] + next();
            }
        }
        String answer = "";
        for (int i = 0; i < m; i++) {
            int x1 = next() - 1;
            int y1 = next() - 1;
            int x2 = next();
            int y2 = next();
            int total = sum[x2][y2] - sum[x1][y2] - sum[x2][y1] + sum[x1][y1];
            answer += total + "\n"; // slow
        }
        System.out.print(answer);
    }
}
