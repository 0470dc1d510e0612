import java.util.*;

class Main {
    static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    static int rows, cols;
    static char[][] hall;

    // Moves a front on by one minute. The fire may take the guard's cells too.
    static List<int[]> advance(List<int[]> front, char mark) {
        boolean[][] added = new boolean[rows][cols]; // slow
        List<int[]> next = new ArrayList<>();
        for (int[] cell : front) {
            for (int[] step : STEPS) {
                int r = cell[0] + step[0];
                int c = cell[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || added[r][c]) continue;
                if (hall[r][c] == '.' || (mark == 'F' && hall[r][c] == 'J')) {
                    added[r][c] = true;
                    next.add(new int[] {r, c});
                }
            }
        }
        for (int[] cell : next) hall[cell[0]][cell[1]] = mark;
        return next;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        cols = in.nextInt();
        hall = new char[rows][];
        List<int[]> fire = new ArrayList<>();
        List<int[]> guard = new ArrayList<>();
        for (int r = 0; r < rows; r++) {
            hall[r] = in.next().toCharArray();
            for (int c = 0; c < cols; c++) {
                if (hall[r][c] == 'F') fire.add(new int[] {r, c});
                if (hall[r][c] == 'J') guard.add(new int[] {r, c});
            }
        }
        for (int minute = 1; !guard.isEmpty(); minute++) {
            for (int[] cell : guard) {
                if (cell[0] == 0 || cell[0] == rows - 1 || cell[1] == 0 || cell[1] == cols - 1) {
                    System.out.println(minute);
                    return;
                }
            }
            fire = advance(fire, 'F');
            guard = advance(guard, 'J');
        }
        System.out.println("IMPOSSIBLE");
    }
}
