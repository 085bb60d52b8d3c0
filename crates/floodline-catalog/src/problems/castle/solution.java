import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

public class Main {
    // West, north, east, south: the order of the bits 1, 2, 4, 8.
    // 서, 북, 동, 남. 비트 1, 2, 4, 8과 같은 순서입니다.
    static final int[] DR = {0, -1, 0, 1};
    static final int[] DC = {-1, 0, 1, 0};
    static int[][] walls;
    static int[][] room;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sides = new StringTokenizer(in.readLine());
        int w = Integer.parseInt(sides.nextToken());
        int h = Integer.parseInt(sides.nextToken());
        walls = new int[h][w];
        for (int r = 0; r < h; r++) {
            StringTokenizer row = new StringTokenizer(in.readLine());
            for (int c = 0; c < w; c++) walls[r][c] = Integer.parseInt(row.nextToken());
        }

        room = new int[h][w];
        int[] sizes = new int[h * w + 1];
        int rooms = 0;
        int largest = 0;
        for (int r = 0; r < h; r++) {
            for (int c = 0; c < w; c++) {
                if (room[r][c] != 0) continue;
                // Rooms are numbered from 1, since 0 means no room yet.
                // 0은 아직 방이 없다는 뜻이므로 방 번호는 1부터입니다.
                rooms++;
                sizes[rooms] = fill(r, c, rooms);
                largest = Math.max(largest, sizes[rooms]);
            }
        }

        int joined = 0;
        for (int r = 0; r < h; r++) {
            for (int c = 0; c < w; c++) {
                // Only a wall between two different rooms joins anything.
                // 서로 다른 두 방 사이의 벽을 허물어야 방이 합쳐집니다.
                if (r + 1 < h && room[r + 1][c] != room[r][c]) {
                    joined = Math.max(joined, sizes[room[r][c]] + sizes[room[r + 1][c]]);
                }
                if (c + 1 < w && room[r][c + 1] != room[r][c]) {
                    joined = Math.max(joined, sizes[room[r][c]] + sizes[room[r][c + 1]]);
                }
            }
        }
        System.out.println(rooms);
        System.out.println(largest);
        System.out.println(joined);
    }

    static int fill(int r, int c, int number) {
        room[r][c] = number;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.addLast(new int[] {r, c});
        int size = 0;
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            size++;
            for (int d = 0; d < 4; d++) {
                // The outer wall keeps every step on the map.
                // 바깥 벽이 있어 지도 밖으로는 나가지 않습니다.
                if ((walls[now[0]][now[1]] & (1 << d)) != 0) continue;
                int nr = now[0] + DR[d];
                int nc = now[1] + DC[d];
                if (room[nr][nc] != 0) continue;
                room[nr][nc] = number;
                queue.addLast(new int[] {nr, nc});
            }
        }
        return size;
    }
}
