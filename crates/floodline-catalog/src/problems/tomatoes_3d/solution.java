import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

public class Main {
    static final int[] DZ = {1, -1, 0, 0, 0, 0};
    static final int[] DR = {0, 0, 1, -1, 0, 0};
    static final int[] DC = {0, 0, 0, 0, 1, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sides = new StringTokenizer(in.readLine());
        int m = Integer.parseInt(sides.nextToken());
        int n = Integer.parseInt(sides.nextToken());
        int h = Integer.parseInt(sides.nextToken());
        // box[layer][row][column], which is the order of the input.
        // 입력 순서대로 box[층][행][열]입니다.
        int[][][] box = new int[h][n][m];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        int unripe = 0;
        for (int z = 0; z < h; z++) {
            for (int r = 0; r < n; r++) {
                StringTokenizer row = new StringTokenizer(in.readLine());
                for (int c = 0; c < m; c++) {
                    box[z][r][c] = Integer.parseInt(row.nextToken());
                    if (box[z][r][c] == 1) queue.addLast(new int[] {z, r, c, 0});
                    if (box[z][r][c] == 0) unripe++;
                }
            }
        }

        int day = 0;
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            day = now[3];
            for (int d = 0; d < 6; d++) {
                int nz = now[0] + DZ[d];
                int nr = now[1] + DR[d];
                int nc = now[2] + DC[d];
                // Each index has a bound of its own.
                // 인덱스마다 자기 범위와 비교합니다.
                if (nz < 0 || nz >= h || nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                if (box[nz][nr][nc] != 0) continue;
                box[nz][nr][nc] = 1;
                unripe--;
                queue.addLast(new int[] {nz, nr, nc, day + 1});
            }
        }
        System.out.println(unripe == 0 ? day : -1);
    }
}
