import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static final int END = 100000;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer positions = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(positions.nextToken());
        int k = Integer.parseInt(positions.nextToken());

        int[] parent = new int[END + 1];
        Arrays.fill(parent, -1);
        parent[n] = n;
        ArrayDeque<Integer> queue = new ArrayDeque<>();
        queue.addLast(n);
        while (parent[k] == -1) {
            int now = queue.pollFirst();
            for (int next : new int[] {now - 1, now + 1, now * 2}) {
                if (next < 0 || next > END || parent[next] != -1) continue;
                // The parent is the mark, and all that the route needs.
                // 직전 위치가 곧 방문 표시이고, 경로도 이것만 있으면 됩니다.
                parent[next] = now;
                queue.addLast(next);
            }
        }

        // Back from K to N, and then turned round.
        // K에서 N까지 되짚은 뒤 뒤집습니다.
        List<Integer> route = new ArrayList<>();
        for (int now = k; now != n; now = parent[now]) route.add(now);
        route.add(n);
        Collections.reverse(route);
        // Print once: a call for each of 100,001 positions is slow.
        // 위치 100,001개를 하나씩 출력하면 느리므로 모아서 한 번에 출력합니다.
        StringBuilder out = new StringBuilder();
        out.append(route.size() - 1).append('\n');
        for (int position : route) out.append(position).append(' ');
        System.out.println(out);
    }
}
