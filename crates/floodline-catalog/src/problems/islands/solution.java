import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

public class Main {
    static int w;
    static int h;
    static int[][] land;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        while (true) {
            // The width comes first.
            // 너비가 먼저 나옵니다.
            StringTokenizer sides = new StringTokenizer(in.readLine());
            w = Integer.parseInt(sides.nextToken());
            h = Integer.parseInt(sides.nextToken());
            if (w == 0) break;
            land = new int[h][w];
            for (int r = 0; r < h; r++) {
                StringTokenizer row = new StringTokenizer(in.readLine());
                for (int c = 0; c < w; c++) land[r][c] = Integer.parseInt(row.nextToken());
            }
            int islands = 0;
            for (int r = 0; r < h; r++) {
                for (int c = 0; c < w; c++) {
                    if (land[r][c] == 0) continue;
                    islands++;
                    sink(r, c);
                }
            }
            System.out.println(islands);
        }
    }

    static void sink(int r, int c) {
        land[r][c] = 0;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.addLast(new int[] {r, c});
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            // The 3 by 3 block: the eight neighbours, and the cell, which is sea now.
            // 3 × 3 범위: 이웃 여덟 칸과, 이미 바다가 된 자기 칸입니다.
            for (int nr = now[0] - 1; nr <= now[0] + 1; nr++) {
                for (int nc = now[1] - 1; nc <= now[1] + 1; nc++) {
                    if (nr < 0 || nr >= h || nc < 0 || nc >= w || land[nr][nc] == 0) continue;
                    land[nr][nc] = 0;
                    queue.addLast(new int[] {nr, nc});
                }
            }
        }
    }
}
