import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int INF = 1000000000;
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static int n;
    static int empty;
    static int[][] lab;
    static List<int[]> viruses = new ArrayList<>();

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int m = in.nextInt();
        lab = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                lab[r][c] = in.nextInt();
                if (lab[r][c] == 0) empty++;
                if (lab[r][c] == 2) viruses.add(new int[] {r, c, 0});
            }
        }
        int best = INF;
        // Bit i of the mask says whether virus i is chosen.
        // mask의 i번 비트는 i번 바이러스를 골랐는지를 뜻합니다.
        for (int mask = 0; mask < (1 << viruses.size()); mask++) {
            if (Integer.bitCount(mask) == m) best = Math.min(best, spread(mask));
        }
        System.out.println(best == INF ? -1 : best);
    }

    static int spread(int mask) {
        boolean[][] visited = new boolean[n][n];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (int i = 0; i < viruses.size(); i++) {
            if ((mask & (1 << i)) == 0) continue;
            int[] virus = viruses.get(i);
            visited[virus[0]][virus[1]] = true;
            queue.addLast(virus);
        }
        int infected = 0;
        int last = 0;
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            for (int d = 0; d < 4; d++) {
                int nr = now[0] + DR[d];
                int nc = now[1] + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
                // The spread enters all but walls, dormant viruses too.
                // 벽만 아니면 비활성 바이러스가 있는 칸에도 들어갑니다.
                if (lab[nr][nc] == 1 || visited[nr][nc]) continue;
                visited[nr][nc] = true;
                queue.addLast(new int[] {nr, nc, now[2] + 1});
                // But only empty cells count for the answer.
                // 하지만 답은 빈칸으로만 정합니다.
                if (lab[nr][nc] == 0) {
                    infected++;
                    last = now[2] + 1;
                }
            }
        }
        return infected == empty ? last : INF;
    }
}
