import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

class Main {
    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        in.readLine();
        int best = -1000, endingHere = -1000;
        for (String number : in.readLine().split(" ")) {
            endingHere = Math.max(endingHere, 0) + Integer.parseInt(number);
            best = Math.max(best, endingHere);
        }
        System.out.println(best);
    }
}
