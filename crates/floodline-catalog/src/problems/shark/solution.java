import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static int n;
    static int[][] tank;

    static class Cell {
        final int r;
        final int c;
        final int distance;

        Cell(int r, int c, int distance) {
            this.r = r;
            this.c = c;
            this.distance = distance;
        }

        // The nearest first, then the topmost, then the leftmost.
        // 가까운 것, 위에 있는 것, 왼쪽에 있는 것 순서입니다.
        boolean comesBefore(Cell other) {
            if (distance != other.distance) return distance < other.distance;
            if (r != other.r) return r < other.r;
            return c < other.c;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine().trim());
        tank = new int[n][n];
        Cell shark = null;
        for (int r = 0; r < n; r++) {
            StringTokenizer row = new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++) {
                tank[r][c] = Integer.parseInt(row.nextToken());
                if (tank[r][c] == 9) shark = new Cell(r, c, 0);
            }
        }

        int size = 2;
        int eaten = 0;
        int seconds = 0;
        while (true) {
            // The shark's cell is empty: the 9 is no fish, and a meal is gone.
            // 상어가 있는 칸은 빈칸입니다. 9는 물고기가 아니고 먹은 것은 사라집니다.
            tank[shark.r][shark.c] = 0;
            Cell fish = nearestFish(shark.r, shark.c, size);
            if (fish == null) break;
            shark = fish;
            seconds += fish.distance;
            eaten++;
            if (eaten == size) {
                size++;
                eaten = 0;
            }
        }
        System.out.println(seconds);
    }

    static Cell nearestFish(int r, int c, int size) {
        boolean[][] visited = new boolean[n][n];
        visited[r][c] = true;
        ArrayDeque<Cell> queue = new ArrayDeque<>();
        queue.addLast(new Cell(r, c, 0));
        Cell best = null;
        while (!queue.isEmpty()) {
            Cell now = queue.pollFirst();
            boolean edible = 0 < tank[now.r][now.c] && tank[now.r][now.c] < size;
            if (edible && (best == null || now.comesBefore(best))) best = now;
            for (int d = 0; d < 4; d++) {
                int nr = now.r + DR[d];
                int nc = now.c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
                // A fish of the shark's own size can be passed, but not eaten.
                // 크기가 같은 물고기는 먹을 수 없지만 지나갈 수는 있습니다.
                if (tank[nr][nc] > size || visited[nr][nc]) continue;
                visited[nr][nc] = true;
                queue.addLast(new Cell(nr, nc, now.distance + 1));
            }
        }
        return best;
    }
}
