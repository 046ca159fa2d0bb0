import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static final int INF = 1_000_000;

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int n = scan.nextInt(), m = scan.nextInt();
        int[] to = new int[101];
        for (int i = 0; i < n + m; i++) {
            int a = scan.nextInt(), b = scan.nextInt();
            to[a] = b;
        }
        int[] dp = new int[101];
        Arrays.fill(dp, INF);
        dp[1] = 0;
        for (int i = 2; i <= 100; i++) {
            for (int j = Math.max(1, i - 6); j < i; j++) {
                if (to[j] == 0) dp[i] = Math.min(dp[i], dp[j] + 1);
            }
            if (to[i] != 0 && dp[i] < dp[to[i]]) {
                dp[to[i]] = dp[i];
                if (to[i] < i) i = to[i]; // 뱀 꼬리부터 다시 계산
            }
        }
        System.out.println(dp[100]);
    }
}
