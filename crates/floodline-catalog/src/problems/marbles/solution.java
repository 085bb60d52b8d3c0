import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sides = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(sides.nextToken());
        int m = Integer.parseInt(sides.nextToken());
        // The rows joined into one string, so that a cell is one number.
        // 행을 이어 붙여서 칸을 번호 하나로 나타냅니다.
        StringBuilder board = new StringBuilder();
        for (int r = 0; r < n; r++) board.append(in.readLine().trim());
        System.out.println(fewestTilts(board.toString(), m));
    }

    static int fewestTilts(String board, int width) {
        int hole = board.indexOf('O');
        int[] start = {board.indexOf('R'), board.indexOf('B'), 0};
        // A state is the cells of both marbles.
        // 두 구슬의 위치를 묶은 것이 하나의 상태입니다.
        boolean[][] visited = new boolean[board.length()][board.length()];
        visited[start[0]][start[1]] = true;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.addLast(start);
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            int tilts = now[2] + 1;
            if (tilts > 10) break;
            for (int step : new int[] {-width, width, -1, 1}) {
                int red = roll(board, now[0], step);
                int blue = roll(board, now[1], step);
                // Blue first: if both drop, that is no win.
                // 파란 구슬부터 봅니다. 둘 다 빠지면 실패입니다.
                if (blue == hole) continue;
                if (red == hole) return tilts;
                if (red == blue) {
                    // The one that rolled farther was behind.
                    // 더 많이 구른 쪽이 뒤에 있던 구슬입니다.
                    if (Math.abs(red - now[0]) > Math.abs(blue - now[1])) {
                        red -= step;
                    } else {
                        blue -= step;
                    }
                }
                if (visited[red][blue]) continue;
                visited[red][blue] = true;
                queue.addLast(new int[] {red, blue, tilts});
            }
        }
        return -1;
    }

    static int roll(String board, int cell, int step) {
        while (board.charAt(cell) != 'O' && board.charAt(cell + step) != '#') cell += step;
        return cell;
    }
}
