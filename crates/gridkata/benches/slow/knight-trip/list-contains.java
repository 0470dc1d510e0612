import java.util.*;

class Main {
    static final int[] DR = {-2, -2, -1, -1, 1, 1, 2, 2};
    static final int[] DC = {-1, 1, -2, 2, -2, 2, -1, 1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int boards = in.nextInt();
        while (boards-- > 0) {
            int side = in.nextInt();
            int start = in.nextInt() * side + in.nextInt();
            int target = in.nextInt() * side + in.nextInt();
            List<Integer> visited = new ArrayList<>();
            Queue<int[]> queue = new ArrayDeque<>();
            visited.add(start);
            queue.add(new int[] {start, 0});
            while (!queue.isEmpty()) {
                int[] now = queue.poll();
                if (now[0] == target) {
                    System.out.println(now[1]);
                    break;
                }
                for (int d = 0; d < 8; d++) {
                    int r = now[0] / side + DR[d];
                    int c = now[0] % side + DC[d];
                    if (r < 0 || r >= side || c < 0 || c >= side) continue;
                    int cell = r * side + c;
                    if (visited.contains(cell)) continue; // slow
                    visited.add(cell);
                    queue.add(new int[] {cell, now[1] + 1});
                }
            }
        }
    }
}
