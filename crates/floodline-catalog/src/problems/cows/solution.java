import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static int n;
    static boolean[][][] barred;

    public static void main(String[] args) throws IOException {
        int[] counts = readNumbers();
        n = counts[0];
        barred = new boolean[n + 1][n + 1][4];
        for (int i = 0; i < counts[2]; i++) {
            int[] road = readNumbers();
            for (int d = 0; d < 4; d++) {
                if (road[0] + DR[d] != road[2] || road[1] + DC[d] != road[3]) continue;
                // A road bars the step from both of its fields.
                // 길은 양쪽 목초지 어디에서도 건널 수 없습니다.
                barred[road[0]][road[1]][d] = true;
                barred[road[2]][road[3]][(d + 2) % 4] = true;
            }
        }
        int[][] cows = new int[counts[1]][];
        for (int i = 0; i < cows.length; i++) cows[i] = readNumbers();

        int pairs = 0;
        for (int i = 0; i < cows.length; i++) {
            boolean[][] visited = reach(cows[i]);
            // Only the later cows, so that each pair counts once.
            // 뒤 번호의 소만 봐야 한 쌍을 한 번씩 셉니다.
            for (int j = i + 1; j < cows.length; j++) {
                if (!visited[cows[j][0]][cows[j][1]]) pairs++;
            }
        }
        System.out.println(pairs);
    }

    static boolean[][] reach(int[] start) {
        boolean[][] visited = new boolean[n + 1][n + 1];
        visited[start[0]][start[1]] = true;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.addLast(start);
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            for (int d = 0; d < 4; d++) {
                int nr = now[0] + DR[d];
                int nc = now[1] + DC[d];
                if (nr < 1 || nr > n || nc < 1 || nc > n) continue;
                // The test is on the step, and not on the field.
                // 칸이 아니라 걸음이 막혔는지 검사합니다.
                if (barred[now[0]][now[1]][d] || visited[nr][nc]) continue;
                visited[nr][nc] = true;
                queue.addLast(new int[] {nr, nc});
            }
        }
        return visited;
    }

    static int[] readNumbers() throws IOException {
        return Arrays.stream(in.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
    }
}
