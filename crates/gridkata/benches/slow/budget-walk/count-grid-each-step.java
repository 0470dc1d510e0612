import java.util.*;

class Main {
    static int countReached(boolean[][] reached) {
        int count = 0;
        for (boolean[] row : reached) {
            for (boolean cell : row) { // slow
                if (cell) count++; // slow
            }
        }
        return count;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int m = in.nextInt();
        int left = in.nextInt();
        int right = in.nextInt();
        char[][] map = new char[n][];
        Deque<int[]> deque = new ArrayDeque<>();
        for (int r = 0; r < n; r++) {
            String line = in.next();
            map[r] = line.toCharArray();
            int c = line.indexOf('2');
            if (c >= 0) deque.add(new int[] {r, c, left, right});
        }
        boolean[][] reached = new boolean[n][m];
        int answer = 0;
        while (!deque.isEmpty()) {
            int[] s = deque.pollFirst();
            int r = s[0];
            int c = s[1];
            if (r < 0 || r >= n || c < 0 || c >= m) continue;
            if (map[r][c] == '1' || reached[r][c]) continue;
            reached[r][c] = true;
            answer = countReached(reached);
            deque.addFirst(new int[] {r - 1, c, s[2], s[3]});
            deque.addFirst(new int[] {r + 1, c, s[2], s[3]});
            if (s[2] > 0) deque.addLast(new int[] {r, c - 1, s[2] - 1, s[3]});
            if (s[3] > 0) deque.addLast(new int[] {r, c + 1, s[2], s[3] - 1});
        }
        System.out.println(answer);
    }
}
