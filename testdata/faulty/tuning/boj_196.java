import java.io.*;
import java.util.*;

public class Main {
    static int[] dp = new int[101];
    static int[] dest = new int[101];

    static boolean relax(int from, int to) {
        if (dp[from] + 1 >= dp[to]) return false;
        dp[to] = dp[from] + 1;
        return true;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        st.nextToken(); int n = (int) st.nval;
        st.nextToken(); int m = (int) st.nval;
        Arrays.setAll(dest, i -> i);
        for (int i = 0; i < n + m; i++) {
            st.nextToken(); int a = (int) st.nval;
            st.nextToken(); dest[a] = (int) st.nval;
        }
        Arrays.fill(dp, 10000);
        dp[1] = 0;

        // 갱신이 없을 때까지 반복
        boolean updated;
        do {
            updated = false;
            for (int i = 1; i < 100; i++) {
                for (int j = i + 1; j <= Math.min(100, i + 6); j++) {
                    updated = relax(i, dest[j]);
                }
            }
        } while (updated);
        System.out.println(dp[100]);
    }
}
