import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int cases = Integer.parseInt(in.readLine().trim());
        StringBuilder out = new StringBuilder();
        for (int t = 0; t < cases; t++) {
            StringTokenizer values = new StringTokenizer(in.readLine());
            int a = Integer.parseInt(values.nextToken());
            int b = Integer.parseInt(values.nextToken());
            out.append(search(a, b)).append('\n');
        }
        System.out.print(out);
    }

    static String search(int a, int b) {
        // For each value reached: the value before it, and the command.
        // 닿은 값마다 직전 값과 명령을 적어 둡니다.
        int[] parent = new int[10000];
        char[] command = new char[10000];
        Arrays.fill(parent, -1);
        parent[a] = a;
        ArrayDeque<Integer> queue = new ArrayDeque<>();
        queue.addLast(a);
        while (parent[b] == -1) {
            int now = queue.pollFirst();
            // There are always four digits: 12 is 0012, and L makes it 0120.
            // 언제나 네 자리입니다. 12는 0012이고, L을 하면 0120입니다.
            int left = now % 1000 * 10 + now / 1000;
            int right = now % 10 * 1000 + now / 10;
            int[] results = {now * 2 % 10000, now == 0 ? 9999 : now - 1, left, right};
            for (int i = 0; i < 4; i++) {
                int next = results[i];
                if (parent[next] != -1) continue;
                parent[next] = now;
                command[next] = "DSLR".charAt(i);
                queue.addLast(next);
            }
        }
        // Going back from B gives the commands last to first.
        // B에서 거슬러 올라가면 명령이 거꾸로 나옵니다.
        StringBuilder commands = new StringBuilder();
        for (int now = b; now != a; now = parent[now]) commands.append(command[now]);
        return commands.reverse().toString();
    }
}
