import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    static final int END = 100000;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer positions = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(positions.nextToken());
        int k = Integer.parseInt(positions.nextToken());

        // -1 means not reached, since 0 is a real time.
        // 0은 실제 시각이므로, 닿지 않은 곳은 -1로 둡니다.
        int[] seconds = new int[END + 1];
        Arrays.fill(seconds, -1);
        seconds[n] = 0;
        ArrayDeque<Integer> queue = new ArrayDeque<>();
        queue.addLast(n);
        while (seconds[k] == -1) {
            int now = queue.pollFirst();
            // A position's neighbours are where the three moves lead.
            // 세 가지 이동으로 가는 곳이 이 위치의 이웃입니다.
            for (int next : new int[] {now - 1, now + 1, now * 2}) {
                if (next < 0 || next > END || seconds[next] != -1) continue;
                seconds[next] = seconds[now] + 1;
                queue.addLast(next);
            }
        }
        System.out.println(seconds[k]);
    }
}
