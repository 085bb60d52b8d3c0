import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static int n;
    static int[][] height;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine().trim());
        height = new int[n][n];
        for (int r = 0; r < n; r++) {
            StringTokenizer row = new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++) height[r][c] = Integer.parseInt(row.nextToken());
        }
        int most = 0;
        // Level 0 is no water at all.
        // 수위 0은 아무 곳도 잠기지 않는 경우입니다.
        for (int level = 0; level < 100; level++) most = Math.max(most, regions(level));
        System.out.println(most);
    }

    static int regions(int level) {
        // New marks for each level.
        // 방문 표시는 수위마다 새로 만듭니다.
        boolean[][] visited = new boolean[n][n];
        int count = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (visited[r][c] || height[r][c] <= level) continue;
                count++;
                fill(r, c, level, visited);
            }
        }
        return count;
    }

    static void fill(int r, int c, int level, boolean[][] visited) {
        visited[r][c] = true;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.addLast(new int[] {r, c});
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            for (int d = 0; d < 4; d++) {
                int nr = now[0] + DR[d];
                int nc = now[1] + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
                if (visited[nr][nc] || height[nr][nc] <= level) continue;
                visited[nr][nc] = true;
                queue.addLast(new int[] {nr, nc});
            }
        }
    }
}
