import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {1, 0, -1, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int cases = Integer.parseInt(in.readLine().trim());
        for (int t = 0; t < cases; t++) {
            StringTokenizer sides = new StringTokenizer(in.readLine());
            int w = Integer.parseInt(sides.nextToken());
            int h = Integer.parseInt(sides.nextToken());
            char[][] board = new char[h][];
            for (int r = 0; r < h; r++) board[r] = in.readLine().toCharArray();
            System.out.println(escape(board, h, w));
        }
    }

    static String escape(char[][] board, int h, int w) {
        // The fires go in before the person, and so move first in every second.
        // 불을 사람보다 먼저 넣으면 매초 불이 먼저 움직입니다.
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < h; r++) {
            for (int c = 0; c < w; c++) {
                if (board[r][c] == '*') queue.addFirst(new int[] {r, c, 0});
                if (board[r][c] == '@') queue.addLast(new int[] {r, c, 0});
            }
        }
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            char who = board[now[0]][now[1]];
            int time = now[2] + 1;
            for (int d = 0; d < 4; d++) {
                int nr = now[0] + DR[d];
                int nc = now[1] + DC[d];
                if (nr < 0 || nr >= h || nc < 0 || nc >= w) {
                    if (who == '@') return String.valueOf(time);
                } else if (board[nr][nc] == '.') {
                    // A cell belongs to whoever is there first.
                    // 칸은 먼저 닿은 쪽이 차지합니다.
                    board[nr][nc] = who;
                    queue.addLast(new int[] {nr, nc, time});
                }
            }
        }
        return "IMPOSSIBLE";
    }
}
