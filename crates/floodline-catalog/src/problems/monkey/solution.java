import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

public class Main {
    // Four steps, and then eight jumps.
    // 앞의 넷은 걷기, 뒤의 여덟은 점프입니다.
    static final int[] DR = {-1, 1, 0, 0, -2, -2, -1, -1, 1, 1, 2, 2};
    static final int[] DC = {0, 0, -1, 1, -1, 1, -2, 2, -2, 2, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int k = Integer.parseInt(in.readLine().trim());
        StringTokenizer sides = new StringTokenizer(in.readLine());
        int w = Integer.parseInt(sides.nextToken());
        int h = Integer.parseInt(sides.nextToken());
        int[][] grid = new int[h][w];
        for (int r = 0; r < h; r++) {
            StringTokenizer row = new StringTokenizer(in.readLine());
            for (int c = 0; c < w; c++) grid[r][c] = Integer.parseInt(row.nextToken());
        }
        System.out.println(fewestMoves(grid, h, w, k));
    }

    static int fewestMoves(int[][] grid, int h, int w, int k) {
        // The same cell with other jumps left is another state.
        // 같은 칸이라도 남은 점프가 다르면 다른 상태입니다.
        boolean[][][] visited = new boolean[k + 1][h][w];
        visited[0][0][0] = true;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.addLast(new int[] {0, 0, 0, 0});
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            int used = now[0];
            int r = now[1];
            int c = now[2];
            int moves = now[3];
            if (r == h - 1 && c == w - 1) return moves;
            for (int d = 0; d < 12; d++) {
                int layer = d < 4 ? used : used + 1;
                int nr = r + DR[d];
                int nc = c + DC[d];
                if (layer > k || nr < 0 || nr >= h || nc < 0 || nc >= w) continue;
                if (grid[nr][nc] == 1 || visited[layer][nr][nc]) continue;
                visited[layer][nr][nc] = true;
                queue.addLast(new int[] {layer, nr, nc, moves + 1});
            }
        }
        return -1;
    }
}
