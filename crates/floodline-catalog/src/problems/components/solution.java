import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static List<List<Integer>> neighbours = new ArrayList<>();
    static boolean[] visited;

    public static void main(String[] args) throws IOException {
        // Scanner would be slow on half a million lines.
        // 50만 줄을 Scanner로 읽으면 느립니다.
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer counts = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(counts.nextToken());
        int m = Integer.parseInt(counts.nextToken());
        for (int v = 0; v <= n; v++) neighbours.add(new ArrayList<>());
        for (int i = 0; i < m; i++) {
            StringTokenizer edge = new StringTokenizer(in.readLine());
            int u = Integer.parseInt(edge.nextToken());
            int v = Integer.parseInt(edge.nextToken());
            neighbours.get(u).add(v);
            neighbours.get(v).add(u);
        }

        visited = new boolean[n + 1];
        int components = 0;
        for (int first = 1; first <= n; first++) {
            if (visited[first]) continue;
            // No earlier search came here, so this is a new component.
            // 앞선 탐색이 닿지 못했으므로 새로운 연결 요소입니다.
            components++;
            search(first);
        }
        System.out.println(components);
    }

    static void search(int first) {
        visited[first] = true;
        ArrayDeque<Integer> queue = new ArrayDeque<>();
        queue.addLast(first);
        while (!queue.isEmpty()) {
            int now = queue.pollFirst();
            for (int next : neighbours.get(now)) {
                if (visited[next]) continue;
                visited[next] = true;
                queue.addLast(next);
            }
        }
    }
}
