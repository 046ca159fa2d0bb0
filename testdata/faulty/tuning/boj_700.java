import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        int total = Integer.parseInt(s[0]) + Integer.parseInt(s[1]);

        int[] link = new int[101];
        while (total-- > 0) {
            s = br.readLine().split(" ");
            link[Integer.parseInt(s[0])] = Integer.parseInt(s[1]);
        }

        // dp[i] = i에서 100까지 남은 횟수
        int[] dp = new int[107];
        Arrays.fill(dp, 100, 107, 0);

        for (int i = 99; i >= 1; i--) {
            if (link[i] != 0) {
                dp[i] = dp[link[i]];
                continue;
            }
            int min = Integer.MAX_VALUE;
            for (int k = 1; k <= 6; k++) {
                min = Math.min(min, dp[i + k]);
            }
            dp[i] = min + 1;
        }
        System.out.println(dp[1]);
    }
}
