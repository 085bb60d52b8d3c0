import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    static final int INF = 1000000000;
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static int n;
    static int m;
    static char[][] maze;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sides = new StringTokenizer(in.readLine());
        n = Integer.parseInt(sides.nextToken());
        m = Integer.parseInt(sides.nextToken());
        maze = new char[n][];
        for (int r = 0; r < n; r++) maze[r] = in.readLine().toCharArray();

        // Nothing holds the fire back. Its times are the person's deadlines.
        // 불에는 기한이 없고, 불이 붙는 시각이 사람의 기한이 됩니다.
        int[][] fire = spread('F', infiniteTimes());
        int[][] person = spread('J', fire);
        int best = INF;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                boolean onBorder = r == 0 || r == n - 1 || c == 0 || c == m - 1;
                if (onBorder) best = Math.min(best, person[r][c]);
            }
        }
        System.out.println(best == INF ? "IMPOSSIBLE" : String.valueOf(best + 1));
    }

    static int[][] spread(char source, int[][] deadline) {
        int[][] time = infiniteTimes();
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (maze[r][c] != source) continue;
                time[r][c] = 0;
                queue.addLast(new int[] {r, c});
            }
        }
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            int arrival = time[now[0]][now[1]] + 1;
            for (int d = 0; d < 4; d++) {
                int nr = now[0] + DR[d];
                int nc = now[1] + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                if (maze[nr][nc] == '#' || time[nr][nc] != INF) continue;
                // Strictly earlier: the fire wins a tie.
                // 더 일찍 닿아야 합니다. 동시에 닿으면 불이 이깁니다.
                if (arrival >= deadline[nr][nc]) continue;
                time[nr][nc] = arrival;
                queue.addLast(new int[] {nr, nc});
            }
        }
        return time;
    }

    static int[][] infiniteTimes() {
        int[][] time = new int[n][m];
        for (int[] row : time) Arrays.fill(row, INF);
        return time;
    }
}
