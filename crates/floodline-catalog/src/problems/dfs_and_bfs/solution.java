import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static List<List<Integer>> neighbours = new ArrayList<>();
    static StringBuilder out = new StringBuilder();

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer header = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(header.nextToken());
        int m = Integer.parseInt(header.nextToken());
        int start = Integer.parseInt(header.nextToken());
        for (int v = 0; v <= n; v++) neighbours.add(new ArrayList<>());
        for (int i = 0; i < m; i++) {
            StringTokenizer edge = new StringTokenizer(in.readLine());
            int u = Integer.parseInt(edge.nextToken());
            int v = Integer.parseInt(edge.nextToken());
            neighbours.get(u).add(v);
            neighbours.get(v).add(u);
        }
        for (List<Integer> others : neighbours) Collections.sort(others);

        // Each walk has marks of its own.
        // 방문 표시는 탐색마다 따로 둡니다.
        depthFirst(start, new boolean[n + 1]);
        out.append('\n');
        breadthFirst(start, new boolean[n + 1]);
        System.out.println(out);
    }

    static void depthFirst(int now, boolean[] visited) {
        visited[now] = true;
        out.append(now).append(' ');
        for (int next : neighbours.get(now)) {
            // Test at its turn: a deeper call may have been there since.
            // 자기 차례에 검사합니다. 그사이 더 깊은 호출이 다녀갔을 수 있습니다.
            if (!visited[next]) depthFirst(next, visited);
        }
    }

    static void breadthFirst(int start, boolean[] visited) {
        visited[start] = true;
        ArrayDeque<Integer> queue = new ArrayDeque<>();
        queue.addLast(start);
        while (!queue.isEmpty()) {
            int now = queue.pollFirst();
            out.append(now).append(' ');
            for (int next : neighbours.get(now)) {
                if (visited[next]) continue;
                visited[next] = true;
                queue.addLast(next);
            }
        }
    }
}
