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
        System.out.println(shortest(maze, n, m));
    }

    static int shortest(char[][] maze, int n, int m) {
        // count[walls broken][row][column]; 0 means not reached.
        // count[부순 벽의 수][행][열]. 0은 아직 닿지 않았다는 뜻입니다.
        // The 2 comes first, since new int[n][m][2] would make a million small arrays.
        // new int[n][m][2]로 만들면 작은 배열이 백만 개 생기므로 2를 맨 앞에 둡니다.
        int[][][] count = new int[2][n][m];
        count[0][0][0] = 1;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.addLast(new int[] {0, 0, 0});
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            int broken = now[0];
            int r = now[1];
            int c = now[2];
            if (r == n - 1 && c == m - 1) return count[broken][r][c];
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d];
                int nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                // A step into a wall leads to the next layer.
                // 벽으로 들어가면 다음 층이 됩니다.
                int walls = maze[nr][nc] == '1' ? broken + 1 : broken;
                if (walls > 1 || count[walls][nr][nc] != 0) continue;
                count[walls][nr][nc] = count[broken][r][c] + 1;
                queue.addLast(new int[] {walls, nr, nc});
            }
        }
        return -1;
    }
}
