import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;

public class Main {

    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String[] first = reader.readLine().split(" ");
        int size = Integer.parseInt(first[0]) + Integer.parseInt(first[1]);

        int[] table = new int[101];
        Arrays.setAll(table, i -> i);
        for (int i = 0; i < size; i++) {
            String[] s = reader.readLine().split(" ");
            table[Integer.parseInt(s[0])] = Integer.parseInt(s[1]);
        }

        int[] dp = new int[101];
        Arrays.fill(dp, Integer.MAX_VALUE);
        dp[1] = 0;

        for (int repeat = 0; repeat < 20; repeat++) {
            for (int i = 2; i <= 100; i++) {
                // 앞의 여섯 칸에서 온다
                for (int j = Math.max(1, i - 6); j < i; j++) {
                    dp[table[i]] = Math.min(dp[table[i]], dp[j] + 1);
                }
            }
        }
        System.out.println(dp[100]);
    }
}
