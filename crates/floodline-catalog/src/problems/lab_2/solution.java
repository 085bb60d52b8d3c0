import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static final int INF = 1000000000;
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static int n;
    static int cells;
    static int[][] lab;
    static List<int[]> places = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer counts = new StringTokenizer(in.readLine());
        n = Integer.parseInt(counts.nextToken());
        int m = Integer.parseInt(counts.nextToken());
        lab = new int[n][n];
        for (int r = 0; r < n; r++) {
            StringTokenizer row = new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++) {
                lab[r][c] = Integer.parseInt(row.nextToken());
                if (lab[r][c] == 2) places.add(new int[] {r, c, 0});
                // A place that is not chosen must be reached too.
                // 고르지 않은 자리에도 퍼져야 합니다.
                if (lab[r][c] != 1) cells++;
            }
        }
        int best = INF;
        // Bit i of the mask says whether place i is chosen.
        // mask의 i번 비트는 i번 자리를 골랐는지를 뜻합니다.
        for (int mask = 0; mask < (1 << places.size()); mask++) {
            if (Integer.bitCount(mask) == m) best = Math.min(best, spread(mask));
        }
        System.out.println(best == INF ? -1 : best);
    }

    static int spread(int mask) {
        boolean[][] visited = new boolean[n][n];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (int i = 0; i < places.size(); i++) {
            if ((mask & (1 << i)) == 0) continue;
            int[] place = places.get(i);
            visited[place[0]][place[1]] = true;
            queue.addLast(place);
        }
        int reached = 0;
        int last = 0;
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            reached++;
            last = now[2];
            for (int d = 0; d < 4; d++) {
                int nr = now[0] + DR[d];
                int nc = now[1] + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
                if (lab[nr][nc] == 1 || visited[nr][nc]) continue;
                visited[nr][nc] = true;
                queue.addLast(new int[] {nr, nc, now[2] + 1});
            }
        }
        return reached == cells ? last : INF;
    }
}
