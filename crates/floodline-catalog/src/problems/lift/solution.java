import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer numbers = new StringTokenizer(in.readLine());
        int floors = Integer.parseInt(numbers.nextToken());
        int start = Integer.parseInt(numbers.nextToken());
        int goal = Integer.parseInt(numbers.nextToken());
        int up = Integer.parseInt(numbers.nextToken());
        int down = Integer.parseInt(numbers.nextToken());

        // -1 means not reached, since 0 is a real count.
        // 0은 실제 횟수이므로, 닿지 않은 층은 -1로 둡니다.
        int[] presses = new int[floors + 1];
        Arrays.fill(presses, -1);
        presses[start] = 0;
        ArrayDeque<Integer> queue = new ArrayDeque<>();
        queue.addLast(start);
        while (!queue.isEmpty()) {
            int now = queue.pollFirst();
            for (int next : new int[] {now + up, now - down}) {
                // A press that would leave the building does nothing.
                // 건물을 벗어나는 버튼은 눌러도 움직이지 않습니다.
                if (next < 1 || next > floors || presses[next] != -1) continue;
                presses[next] = presses[now] + 1;
                queue.addLast(next);
            }
        }
        System.out.println(presses[goal] == -1 ? "use the stairs" : String.valueOf(presses[goal]));
    }
}
