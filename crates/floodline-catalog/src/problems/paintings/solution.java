import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static int n;
    static int m;
    static int[][] sheet;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sides = new StringTokenizer(in.readLine());
        n = Integer.parseInt(sides.nextToken());
        m = Integer.parseInt(sides.nextToken());
        sheet = new int[n][m];
        for (int r = 0; r < n; r++) {
            StringTokenizer row = new StringTokenizer(in.readLine());
            for (int c = 0; c < m; c++) sheet[r][c] = Integer.parseInt(row.nextToken());
        }

        int paintings = 0;
        // With no painting, the largest area stays 0.
        // 그림이 없으면 가장 큰 넓이는 0으로 남습니다.
        int largest = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (sheet[r][c] == 0) continue;
                paintings++;
                largest = Math.max(largest, areaFrom(r, c));
            }
        }
        System.out.println(paintings);
        System.out.println(largest);
    }

    static int areaFrom(int r, int c) {
        // A cell is erased as it enters the queue, the first one too.
        // 첫 칸을 포함해, 큐에 넣는 칸은 도화지에서 지웁니다.
        sheet[r][c] = 0;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.addLast(new int[] {r, c});
        int area = 0;
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            area++;
            for (int d = 0; d < 4; d++) {
                int nr = now[0] + DR[d];
                int nc = now[1] + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m || sheet[nr][nc] == 0) continue;
                sheet[nr][nc] = 0;
                queue.addLast(new int[] {nr, nc});
            }
        }
        return area;
    }
}
