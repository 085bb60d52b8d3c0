import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    static final int END = 100000;
    static final int INF = 1000000000;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer positions = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(positions.nextToken());
        int k = Integer.parseInt(positions.nextToken());

        int[] seconds = new int[END + 1];
        Arrays.fill(seconds, INF);
        seconds[n] = 0;
        ArrayDeque<Integer> queue = new ArrayDeque<>();
        queue.addLast(n);
        while (!queue.isEmpty()) {
            int now = queue.pollFirst();
            int[][] moves = {{now * 2, 0}, {now - 1, 1}, {now + 1, 1}};
            for (int[] move : moves) {
                int next = move[0];
                int cost = move[1];
                // A better time overwrites, so the order of the moves does not matter.
                // 더 좋은 시각으로 고쳐 적으므로 이동 순서는 상관없습니다.
                if (next < 0 || next > END || seconds[now] + cost >= seconds[next]) continue;
                seconds[next] = seconds[now] + cost;
                // A free move belongs to this second, so it goes in front.
                // 시간이 들지 않는 이동은 같은 초이므로 앞에 넣습니다.
                if (cost == 0) {
                    queue.addFirst(next);
                } else {
                    queue.addLast(next);
                }
            }
        }
        System.out.println(seconds[k]);
    }
}
