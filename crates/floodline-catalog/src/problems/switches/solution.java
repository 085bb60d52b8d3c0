import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int k = in.nextInt();
        int[] start = new int[n];
        for (int i = 0; i < n; i++) start[i] = in.nextInt();
        int[][] wired = new int[k + 1][];
        for (int s = 1; s <= k; s++) {
            wired[s] = new int[in.nextInt()];
            for (int j = 0; j < wired[s].length; j++) wired[s][j] = in.nextInt() - 1;
        }
        System.out.println(search(start, wired));
    }

    static int search(int[] start, int[][] wired) {
        int[] presses = new int[390625];
        Arrays.fill(presses, -1);
        presses[encode(start)] = 0;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.addLast(start);
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            if (allEqual(now)) return presses[encode(now)];
            for (int s = 1; s < wired.length; s++) {
                int[] next = now.clone();
                // A switch adds its own number, counted from 1.
                // 스위치는 1부터 센 자기 번호를 더합니다.
                for (int cube : wired[s]) next[cube] = (next[cube] + s) % 5;
                if (presses[encode(next)] != -1) continue;
                presses[encode(next)] = presses[encode(now)] + 1;
                queue.addLast(next);
            }
        }
        return -1;
    }

    // A state, read as a number in base 5, is an index into an array.
    // 상태를 5진수로 읽으면 배열의 인덱스가 됩니다.
    static int encode(int[] cubes) {
        int code = 0;
        for (int cube : cubes) code = code * 5 + cube;
        return code;
    }

    static boolean allEqual(int[] cubes) {
        for (int cube : cubes) {
            if (cube != cubes[0]) return false;
        }
        return true;
    }
}
