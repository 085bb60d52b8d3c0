import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sides = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(sides.nextToken());
        int m = Integer.parseInt(sides.nextToken());
        char[][] forest = new char[n][];
        for (int r = 0; r < n; r++) forest[r] = in.readLine().toCharArray();
        System.out.println(minutesToDen(forest, n, m));
    }

    static String minutesToDen(char[][] forest, int n, int m) {
        // The water goes in front, and so moves first in every minute.
        // 물을 앞에 넣으면 매분 물이 먼저 움직입니다.
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (forest[r][c] == '*') queue.addFirst(new int[] {r, c, 0});
                if (forest[r][c] == 'S') queue.addLast(new int[] {r, c, 0});
            }
        }
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            char who = forest[now[0]][now[1]];
            int time = now[2] + 1;
            for (int d = 0; d < 4; d++) {
                int nr = now[0] + DR[d];
                int nc = now[1] + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                // Only the hedgehog may enter the den.
                // 굴에는 고슴도치만 들어갈 수 있습니다.
                if (who == 'S' && forest[nr][nc] == 'D') return String.valueOf(time);
                if (forest[nr][nc] != '.') continue;
                forest[nr][nc] = who;
                queue.addLast(new int[] {nr, nc, time});
            }
        }
        return "KAKTUS";
    }
}
