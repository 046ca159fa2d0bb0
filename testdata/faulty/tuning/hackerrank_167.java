import java.util.Arrays;
import java.util.Scanner;

public class Solution {
    static void readPairs(Scanner in, int[] goesTo) {
        int howMany = in.nextInt();
        for (int i = 0; i < howMany; i++) {
            int a = in.nextInt();
            int b = in.nextInt();
            goesTo[a] = b;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int tests = in.nextInt();
        for (int t = 0; t < tests; t++) {
            int[] goesTo = new int[101];
            Arrays.setAll(goesTo, i -> i);
            readPairs(in, goesTo);
            readPairs(in, goesTo);

            // remaining[s] = rolls needed to get from s to 100
            int[] remaining = new int[101];
            Arrays.fill(remaining, Integer.MAX_VALUE);
            remaining[100] = 0;
            for (int round = 0; round < 100; round++) {
                for (int s = 99; s >= 1; s--) {
                    for (int d = 1; d <= 6 && s + d <= 100; d++) {
                        int candidate = remaining[goesTo[s + d]] + 1;
                        remaining[s] = Math.min(remaining[s], candidate);
                    }
                }
            }
            System.out.println(remaining[1] == Integer.MAX_VALUE ? -1 : remaining[1]);
        }
    }
}
