import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static int n;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine().trim());
        char[][] picture = new char[n][];
        char[][] withoutGreen = new char[n][];
        for (int r = 0; r < n; r++) {
            String row = in.readLine();
            picture[r] = row.toCharArray();
            // Change the picture, and not the search.
            // 탐색은 그대로 두고 그림을 바꿉니다.
            withoutGreen[r] = row.replace('G', 'R').toCharArray();
        }
        System.out.println(regions(picture) + " " + regions(withoutGreen));
    }

    static int regions(char[][] picture) {
        boolean[][] visited = new boolean[n][n];
        int count = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (visited[r][c]) continue;
                count++;
                fill(picture, visited, r, c);
            }
        }
        return count;
    }

    static void fill(char[][] picture, boolean[][] visited, int r, int c) {
        visited[r][c] = true;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.addLast(new int[] {r, c});
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            for (int d = 0; d < 4; d++) {
                int nr = now[0] + DR[d];
                int nc = now[1] + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n || visited[nr][nc]) continue;
                // A step needs the same colour on both sides.
                // 두 칸의 색이 같아야 건너갈 수 있습니다.
                if (picture[nr][nc] != picture[now[0]][now[1]]) continue;
                visited[nr][nc] = true;
                queue.addLast(new int[] {nr, nc});
            }
        }
    }
}
