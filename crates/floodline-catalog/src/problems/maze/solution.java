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
        char[][] maze = new char[n][];
        for (int r = 0; r < n; r++) maze[r] = in.readLine().toCharArray();

        // The cells on the way to each cell; 0 means not reached.
        // 각 칸까지 지나는 칸 수. 0은 아직 닿지 않았다는 뜻입니다.
        int[][] count = new int[n][m];
        count[0][0] = 1;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.addLast(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            for (int d = 0; d < 4; d++) {
                int nr = now[0] + DR[d];
                int nc = now[1] + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                if (maze[nr][nc] == '0' || count[nr][nc] != 0) continue;
                // Mark a cell as it enters the queue, so it enters once.
                // 큐에 넣을 때 표시해야 한 번만 들어갑니다.
                count[nr][nc] = count[now[0]][now[1]] + 1;
                queue.addLast(new int[] {nr, nc});
            }
        }
        System.out.println(count[n - 1][m - 1]);
    }
}
