import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static int[] dr = {1, -1, 0, 0};
    static int[] dc = {0, 0, 1, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String start = "";
        for (int i = 0; i < 9; i++) start += in.next();
        // A state is the whole board, as nine characters.
        // 판 전체를 아홉 글자로 적은 것이 하나의 상태입니다.
        Map<String, Integer> moves = new HashMap<>();
        Queue<String> queue = new ArrayDeque<>();
        moves.put(start, 0);
        queue.add(start);
        while (!queue.isEmpty() && !moves.containsKey("123456780")) {
            String now = queue.poll();
            int gap = now.indexOf('0');
            for (int d = 0; d < 4; d++) {
                // Work in rows and columns, or the gap would wrap round a row's end.
                // 행과 열로 계산해야 빈칸이 행 끝에서 다음 행으로 넘어가지 않습니다.
                int nr = gap / 3 + dr[d];
                int nc = gap % 3 + dc[d];
                if (nr < 0 || nr >= 3 || nc < 0 || nc >= 3) continue;
                char tile = now.charAt(nr * 3 + nc);
                String next = now.replace(tile, 'x').replace('0', tile).replace('x', '0');
                if (moves.containsKey(next)) continue;
                moves.put(next, moves.get(now) + 1);
                queue.add(next);
            }
        }
        System.out.println(moves.getOrDefault("123456780", -1));
    }
}
