import java.util.Arrays;

class Solution {
    private static final int UNSET = 100000;

    public int snakesAndLadders(int[][] board) {
        int[] line = unroll(board);
        int last = line.length - 1;

        // dp[i] = least moves to stand on i
        int[] dp = new int[last + 1];
        Arrays.fill(dp, UNSET);
        dp[1] = 0;

        for (int i = 1; i < last; i++) {
            if (dp[i] == UNSET) continue;
            int back = Integer.MAX_VALUE;
            for (int j = i + 1; j <= i + 6 && j <= last; j++) {
                int end = line[j] > 0 ? line[j] : j;
                if (dp[i] + 1 < dp[end]) {
                    dp[end] = dp[i] + 1;
                    if (end < i) back = Math.min(back, end);
                }
            }
            // went down a snake, redo from there
            if (back != Integer.MAX_VALUE) i = back;
        }
        return dp[last] == UNSET ? -1 : dp[last];
    }

    private int[] unroll(int[][] b) {
        int n = b.length, p = 1;
        int[] out = new int[n * n + 1];
        boolean ltr = true;
        for (int r = n - 1; r >= 0; r--, ltr = !ltr)
            for (int c = 0; c < n; c++)
                out[p++] = b[r][ltr ? c : n - 1 - c];
        return out;
    }

    private void dump(int[] a) {
        System.out.println(Arrays.toString(a));
    }
}
