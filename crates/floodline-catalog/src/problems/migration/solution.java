import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static int n;
    static int low;
    static int high;
    static int[][] people;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer header = new StringTokenizer(in.readLine());
        n = Integer.parseInt(header.nextToken());
        low = Integer.parseInt(header.nextToken());
        high = Integer.parseInt(header.nextToken());
        people = new int[n][n];
        for (int r = 0; r < n; r++) {
            StringTokenizer row = new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++) people[r][c] = Integer.parseInt(row.nextToken());
        }
        int days = 0;
        while (anyoneMoves()) days++;
        System.out.println(days);
    }

    static boolean anyoneMoves() {
        // One table for the whole day, so that no group sees another's new numbers.
        // 하루에 표 하나를 써야 다른 연합의 바뀐 인구를 보지 않습니다.
        boolean[][] visited = new boolean[n][n];
        boolean moved = false;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (visited[r][c]) continue;
                List<int[]> group = groupFrom(r, c, visited);
                if (group.size() == 1) continue;
                moved = true;
                int total = 0;
                for (int[] country : group) total += people[country[0]][country[1]];
                for (int[] country : group) people[country[0]][country[1]] = total / group.size();
            }
        }
        return moved;
    }

    static List<int[]> groupFrom(int r, int c, boolean[][] visited) {
        visited[r][c] = true;
        // The list is the queue too: the loop reads on as it grows.
        // 이 리스트가 곧 큐입니다. 뒤에 추가한 것까지 반복문이 읽습니다.
        List<int[]> group = new ArrayList<>();
        group.add(new int[] {r, c});
        for (int i = 0; i < group.size(); i++) {
            int[] now = group.get(i);
            for (int d = 0; d < 4; d++) {
                int nr = now[0] + DR[d];
                int nc = now[1] + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n || visited[nr][nc]) continue;
                int difference = Math.abs(people[nr][nc] - people[now[0]][now[1]]);
                if (difference < low || difference > high) continue;
                visited[nr][nc] = true;
                group.add(new int[] {nr, nc});
            }
        }
        return group;
    }
}
