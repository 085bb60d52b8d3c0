import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int m = Integer.parseInt(in.readLine().trim());
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int v = 0; v <= n; v++) neighbours.add(new ArrayList<>());
        for (int i = 0; i < m; i++) {
            StringTokenizer cable = new StringTokenizer(in.readLine());
            int u = Integer.parseInt(cable.nextToken());
            int v = Integer.parseInt(cable.nextToken());
            // A cable leads both ways.
            // 연결은 양방향입니다.
            neighbours.get(u).add(v);
            neighbours.get(v).add(u);
        }

        boolean[] visited = new boolean[n + 1];
        visited[1] = true;
        ArrayDeque<Integer> queue = new ArrayDeque<>();
        queue.addLast(1);
        int infected = 0;
        while (!queue.isEmpty()) {
            int now = queue.pollFirst();
            for (int next : neighbours.get(now)) {
                if (visited[next]) continue;
                // Mark it as it enters the queue, so it enters once.
                // 큐에 넣을 때 표시해야 한 번만 들어갑니다.
                visited[next] = true;
                infected++;
                queue.addLast(next);
            }
        }
        System.out.println(infected);
    }
}
