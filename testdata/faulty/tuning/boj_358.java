import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;

public class Main {

    static final int MAX = 10000;

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder sb = new StringBuilder();
        String[] s = br.readLine().split(" ");
        int n = Integer.parseInt(s[0]);
        int m = Integer.parseInt(s[1]);

        int[] move = new int[101];
        for (int i = 0; i < n + m; i++) {
            s = br.readLine().split(" ");
            move[Integer.parseInt(s[0])] = Integer.parseInt(s[1]);
        }

        // dp[i] : i번 칸에서 100번 칸까지 굴리는 횟수
        int[] dp = new int[101];
        Arrays.fill(dp, MAX);
        dp[100] = 0;

        for (int i = 99; i >= 1; i--) {
            if (move[i] > i) {
                dp[i] = dp[move[i]];
            } else if (move[i] != 0) {
                dp[i] = dp[move[i]];
                //dp[i] = dp[move[i]] + 1;
            } else {
                int best = MAX;
                for (int j = i + 1; j <= Math.min(i + 6, 100); j++) {
                    best = Math.min(best, dp[j]);
                }
                dp[i] = best + 1;
            }
        }
        //System.out.println(Arrays.toString(dp));
        sb.append(dp[1]);
        System.out.println(sb);
    }
}
