import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static int n;
    static char[][] town;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine().trim());
        town = new char[n][];
        for (int r = 0; r < n; r++) town[r] = in.readLine().toCharArray();

        List<Integer> sizes = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                // A house that is still there starts a new estate.
                // 아직 남아 있는 집은 새 단지의 첫 집입니다.
                if (town[r][c] == '1') sizes.add(housesFrom(r, c));
            }
        }
        Collections.sort(sizes);
        System.out.println(sizes.size());
        for (int size : sizes) System.out.println(size);
    }

    static int housesFrom(int r, int c) {
        // A house is erased as it enters the queue, the first one too.
        // 첫 집을 포함해, 큐에 넣는 집은 지도에서 지웁니다.
        town[r][c] = '0';
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.addLast(new int[] {r, c});
        int houses = 0;
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            houses++;
            for (int d = 0; d < 4; d++) {
                int nr = now[0] + DR[d];
                int nc = now[1] + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n || town[nr][nc] == '0') continue;
                town[nr][nc] = '0';
                queue.addLast(new int[] {nr, nc});
            }
        }
        return houses;
    }
}
