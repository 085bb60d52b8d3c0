import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static final int[] DX = {-1, 0, 1, 0};
    static final int[] DY = {0, 1, 0, -1};
    static int m;
    static int n;
    static boolean[][] covered;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer counts = new StringTokenizer(in.readLine());
        m = Integer.parseInt(counts.nextToken());
        n = Integer.parseInt(counts.nextToken());
        int k = Integer.parseInt(counts.nextToken());
        covered = new boolean[m][n];
        for (int i = 0; i < k; i++) {
            StringTokenizer corners = new StringTokenizer(in.readLine());
            int x1 = Integer.parseInt(corners.nextToken());
            int y1 = Integer.parseInt(corners.nextToken());
            int x2 = Integer.parseInt(corners.nextToken());
            int y2 = Integer.parseInt(corners.nextToken());
            // The corners are lines of the grid, so x2 and y2 are left out.
            // 꼭짓점은 칸이 아니라 눈금이므로 x2와 y2는 포함하지 않습니다.
            for (int y = y1; y < y2; y++) {
                for (int x = x1; x < x2; x++) covered[y][x] = true;
            }
        }

        List<Integer> areas = new ArrayList<>();
        for (int y = 0; y < m; y++) {
            for (int x = 0; x < n; x++) {
                if (!covered[y][x]) areas.add(areaFrom(x, y));
            }
        }
        Collections.sort(areas);
        StringBuilder out = new StringBuilder();
        out.append(areas.size()).append('\n');
        for (int area : areas) out.append(area).append(' ');
        System.out.println(out);
    }

    static int areaFrom(int x, int y) {
        covered[y][x] = true;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.addLast(new int[] {x, y});
        int area = 0;
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            area++;
            for (int d = 0; d < 4; d++) {
                int nx = now[0] + DX[d];
                int ny = now[1] + DY[d];
                // x goes with the width N, and y with the height M.
                // x는 가로 N과, y는 세로 M과 짝입니다.
                if (nx < 0 || nx >= n || ny < 0 || ny >= m || covered[ny][nx]) continue;
                covered[ny][nx] = true;
                queue.addLast(new int[] {nx, ny});
            }
        }
        return area;
    }
}
