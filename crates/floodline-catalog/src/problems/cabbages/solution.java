import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

public class Main {
    static final int[] DX = {-1, 0, 1, 0};
    static final int[] DY = {0, 1, 0, -1};
    static int m;
    static int n;
    static boolean[][] field;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int cases = Integer.parseInt(in.readLine().trim());
        for (int t = 0; t < cases; t++) {
            StringTokenizer counts = new StringTokenizer(in.readLine());
            m = Integer.parseInt(counts.nextToken());
            n = Integer.parseInt(counts.nextToken());
            int k = Integer.parseInt(counts.nextToken());
            // A new field for each case. X is the column, and Y the row.
            // 케이스마다 밭을 새로 만듭니다. X가 열, Y가 행입니다.
            field = new boolean[n][m];
            for (int i = 0; i < k; i++) {
                StringTokenizer cabbage = new StringTokenizer(in.readLine());
                int x = Integer.parseInt(cabbage.nextToken());
                int y = Integer.parseInt(cabbage.nextToken());
                field[y][x] = true;
            }
            int worms = 0;
            for (int y = 0; y < n; y++) {
                for (int x = 0; x < m; x++) {
                    if (!field[y][x]) continue;
                    // One worm, and its whole patch is unmarked.
                    // 지렁이 한 마리를 세고, 그 덩어리의 표시를 모두 지웁니다.
                    worms++;
                    clear(x, y);
                }
            }
            System.out.println(worms);
        }
    }

    static void clear(int x, int y) {
        field[y][x] = false;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.addLast(new int[] {x, y});
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            for (int d = 0; d < 4; d++) {
                int nx = now[0] + DX[d];
                int ny = now[1] + DY[d];
                if (nx < 0 || nx >= m || ny < 0 || ny >= n || !field[ny][nx]) continue;
                field[ny][nx] = false;
                queue.addLast(new int[] {nx, ny});
            }
        }
    }
}
