import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

public class Main {
    static final int[] DZ = {1, -1, 0, 0, 0, 0};
    static final int[] DR = {0, 0, 1, -1, 0, 0};
    static final int[] DC = {0, 0, 0, 0, 1, -1};
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer words = new StringTokenizer("");

    public static void main(String[] args) throws IOException {
        while (true) {
            int levels = Integer.parseInt(nextWord());
            int rows = Integer.parseInt(nextWord());
            int columns = Integer.parseInt(nextWord());
            if (levels == 0) break;
            char[][][] building = new char[levels][rows][];
            for (int z = 0; z < levels; z++) {
                for (int r = 0; r < rows; r++) building[z][r] = nextWord().toCharArray();
            }
            System.out.println(escape(building, levels, rows, columns));
        }
    }

    static String escape(char[][][] building, int levels, int rows, int columns) {
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (int z = 0; z < levels; z++) {
            for (int r = 0; r < rows; r++) {
                for (int c = 0; c < columns; c++) {
                    if (building[z][r][c] == 'S') queue.addLast(new int[] {z, r, c, 0});
                }
            }
        }
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            int time = now[3] + 1;
            for (int d = 0; d < 6; d++) {
                int nz = now[0] + DZ[d];
                int nr = now[1] + DR[d];
                int nc = now[2] + DC[d];
                if (nz < 0 || nz >= levels) continue;
                if (nr < 0 || nr >= rows || nc < 0 || nc >= columns) continue;
                if (building[nz][nr][nc] == 'E') return "Escaped in " + time + " minute(s).";
                if (building[nz][nr][nc] != '.') continue;
                // A visited cell is as good as solid.
                // 방문한 칸은 막힌 칸이나 마찬가지입니다.
                building[nz][nr][nc] = '#';
                queue.addLast(new int[] {nz, nr, nc, time});
            }
        }
        return "Trapped!";
    }

    // Reading by words skips the blank lines.
    // 단어 단위로 읽으면 빈 줄은 저절로 건너뜁니다.
    static String nextWord() throws IOException {
        while (!words.hasMoreTokens()) words = new StringTokenizer(in.readLine());
        return words.nextToken();
    }
}
