// bug: It fills a table from 100 downwards and treats snake heads as forbidden, so it misses routes that ride a snake.
// true: misses-snake-ride misses-second-snake too-high no-route never-rides-snake wrong-count:17
import java.util.Scanner;

public class Solution {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            int[] to = new int[101], f = new int[101];
            for (int k = 0; k < 2; k++)
                for (int n = in.nextInt(); n > 0; n--) to[in.nextInt()] = in.nextInt();
            for (int i = 99; i >= 1; i--) {
                f[i] = 1000;
                if (to[i] > i) f[i] = f[to[i]];
                if (to[i] != 0) continue;
                for (int j = i + 1; j <= Math.min(100, i + 6); j++)
                    f[i] = Math.min(f[i], f[j] + 1);
            }
            System.out.println(f[1] >= 1000 ? -1 : f[1]);
        }
    }
}
