import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {-2, -2, -1, -1, 1, 1, 2, 2};
    static final int[] DC = {-1, 1, -2, 2, -2, 2, -1, 1};
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));

    public static void main(String[] args) throws IOException {
        int cases = Integer.parseInt(in.readLine().trim());
        for (int t = 0; t < cases; t++) {
            int side = Integer.parseInt(in.readLine().trim());
            int[] start = readSquare();
            int[] goal = readSquare();
            System.out.println(fewestMoves(side, start, goal));
        }
    }

    static int fewestMoves(int side, int[] start, int[] goal) {
        // A new table for each case; -1 means not reached.
        // 케이스마다 표를 새로 만듭니다. -1은 아직 닿지 않았다는 뜻입니다.
        int[][] moves = new int[side][side];
        for (int[] row : moves) Arrays.fill(row, -1);
        moves[start[0]][start[1]] = 0;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.addLast(start);
        while (moves[goal[0]][goal[1]] == -1) {
            int[] now = queue.pollFirst();
            // The neighbours are the eight squares that a knight can jump to.
            // 나이트가 뛸 수 있는 여덟 칸이 이웃입니다.
            for (int d = 0; d < 8; d++) {
                int nr = now[0] + DR[d];
                int nc = now[1] + DC[d];
                if (nr < 0 || nr >= side || nc < 0 || nc >= side || moves[nr][nc] != -1) continue;
                moves[nr][nc] = moves[now[0]][now[1]] + 1;
                queue.addLast(new int[] {nr, nc});
            }
        }
        return moves[goal[0]][goal[1]];
    }

    static int[] readSquare() throws IOException {
        StringTokenizer square = new StringTokenizer(in.readLine());
        int r = Integer.parseInt(square.nextToken());
        int c = Integer.parseInt(square.nextToken());
        return new int[] {r, c};
    }
}
