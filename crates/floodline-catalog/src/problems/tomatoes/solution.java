import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        // Scanner would be slow on a million numbers.
        // 정수 100만 개를 Scanner로 읽으면 느립니다.
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sides = new StringTokenizer(in.readLine());
        int m = Integer.parseInt(sides.nextToken());
        int n = Integer.parseInt(sides.nextToken());
        int[][] box = new int[n][m];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        int unripe = 0;
        for (int r = 0; r < n; r++) {
            StringTokenizer row = new StringTokenizer(in.readLine());
            for (int c = 0; c < m; c++) {
                box[r][c] = Integer.parseInt(row.nextToken());
                // Every ripe tomato starts in the queue, on day 0.
                // 익은 토마토를 모두 0일로 큐에 넣고 시작합니다.
                if (box[r][c] == 1) queue.addLast(new int[] {r, c, 0});
                if (box[r][c] == 0) unripe++;
            }
        }

        int day = 0;
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            day = now[2];
            for (int d = 0; d < 4; d++) {
                int nr = now[0] + DR[d];
                int nc = now[1] + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m || box[nr][nc] != 0) continue;
                box[nr][nc] = 1;
                unripe--;
                queue.addLast(new int[] {nr, nc, day + 1});
            }
        }
        // The last to leave the queue was the last to ripen.
        // 큐에서 마지막으로 나온 토마토가 가장 늦게 익은 것입니다.
        System.out.println(unripe == 0 ? day : -1);
    }
}
