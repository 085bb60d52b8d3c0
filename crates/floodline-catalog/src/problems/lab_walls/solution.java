import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static int n;
    static int m;
    static int best;
    static int[][] lab;
    static List<int[]> empty = new ArrayList<>();
    static List<int[]> viruses = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sides = new StringTokenizer(in.readLine());
        n = Integer.parseInt(sides.nextToken());
        m = Integer.parseInt(sides.nextToken());
        lab = new int[n][m];
        for (int r = 0; r < n; r++) {
            StringTokenizer row = new StringTokenizer(in.readLine());
            for (int c = 0; c < m; c++) {
                lab[r][c] = Integer.parseInt(row.nextToken());
                if (lab[r][c] == 0) empty.add(new int[] {r, c});
                if (lab[r][c] == 2) viruses.add(new int[] {r, c});
            }
        }
        build(0, 0);
        System.out.println(best);
    }

    // Each wall comes later in the list than the last, so each set is tried once.
    // 다음 벽은 직전 벽보다 뒤에서만 골라야 같은 조합이 다시 나오지 않습니다.
    static void build(int from, int walls) {
        if (walls == 3) {
            best = Math.max(best, cleanCells());
            return;
        }
        for (int i = from; i < empty.size(); i++) {
            int[] cell = empty.get(i);
            lab[cell[0]][cell[1]] = 1;
            build(i + 1, walls + 1);
            lab[cell[0]][cell[1]] = 0;
        }
    }

    static int cleanCells() {
        // Copy each row, or the next choice would meet this one's spread.
        // 행마다 복사해야 이번에 퍼진 것이 다음 조합에 남지 않습니다.
        int[][] trial = new int[n][];
        for (int r = 0; r < n; r++) trial[r] = lab[r].clone();
        ArrayDeque<int[]> queue = new ArrayDeque<>(viruses);
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            for (int d = 0; d < 4; d++) {
                int nr = now[0] + DR[d];
                int nc = now[1] + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m || trial[nr][nc] != 0) continue;
                trial[nr][nc] = 2;
                queue.addLast(new int[] {nr, nc});
            }
        }
        int clean = 0;
        for (int[] row : trial) {
            for (int cell : row) {
                if (cell == 0) clean++;
            }
        }
        return clean;
    }
}
