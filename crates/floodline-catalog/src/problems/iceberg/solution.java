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
    static int[][] height;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sides = new StringTokenizer(in.readLine());
        n = Integer.parseInt(sides.nextToken());
        m = Integer.parseInt(sides.nextToken());
        height = new int[n][m];
        // With a list of the ice, no year has to scan the whole map.
        // 얼음 칸을 리스트로 관리하면 해마다 지도 전체를 훑지 않아도 됩니다.
        List<int[]> ice = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            StringTokenizer row = new StringTokenizer(in.readLine());
            for (int c = 0; c < m; c++) {
                height[r][c] = Integer.parseInt(row.nextToken());
                if (height[r][c] > 0) ice.add(new int[] {r, c});
            }
        }
        int years = 0;
        while (!ice.isEmpty() && isOnePiece(ice)) {
            ice = melt(ice);
            years++;
        }
        System.out.println(ice.isEmpty() ? 0 : years);
    }

    static List<int[]> melt(List<int[]> ice) {
        // Count first and lower afterwards: all cells melt at one moment.
        // 모든 칸이 동시에 녹으므로, 먼저 다 센 다음에 낮춥니다.
        int[] water = new int[ice.size()];
        for (int i = 0; i < ice.size(); i++) {
            int[] cell = ice.get(i);
            for (int d = 0; d < 4; d++) {
                if (height[cell[0] + DR[d]][cell[1] + DC[d]] == 0) water[i]++;
            }
        }
        List<int[]> left = new ArrayList<>();
        for (int i = 0; i < ice.size(); i++) {
            int[] cell = ice.get(i);
            height[cell[0]][cell[1]] = Math.max(0, height[cell[0]][cell[1]] - water[i]);
            if (height[cell[0]][cell[1]] > 0) left.add(cell);
        }
        return left;
    }

    static boolean isOnePiece(List<int[]> ice) {
        int[] start = ice.get(0);
        boolean[][] visited = new boolean[n][m];
        visited[start[0]][start[1]] = true;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.addLast(start);
        int reached = 0;
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            reached++;
            for (int d = 0; d < 4; d++) {
                // The rim is water, so no step leaves the map.
                // 가장자리는 바다이므로 지도 밖으로 나가지 않습니다.
                int nr = now[0] + DR[d];
                int nc = now[1] + DC[d];
                if (height[nr][nc] == 0 || visited[nr][nc]) continue;
                visited[nr][nc] = true;
                queue.addLast(new int[] {nr, nc});
            }
        }
        return reached == ice.size();
    }
}
