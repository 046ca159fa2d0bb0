import java.util.*;

class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int[] line = new int[n * n];
        int idx = 0;
        boolean right = true;
        for (int i = n - 1; i >= 0; i--) {
            for (int j = 0; j < n; j++) {
                int v = right ? board[i][j] : board[i][n - 1 - j];
                line[idx++] = v;
            }
            right = !right;
        }

        int[] dp = new int[n * n];
        Arrays.fill(dp, 9999);
        dp[0] = 0;

        int i = 0;
        while (i < n * n) {
            int resume = i + 1;
            for (int k = 1; k <= 6 && i + k < n * n; k++) {
                int dest = line[i + k] == -1 ? i + k : line[i + k];
                if (dp[i] + 1 < dp[dest]) {
                    dp[dest] = dp[i] + 1;
                    // went backwards, recompute from there
                    if (dest < resume) resume = dest;
                }
            }
            i = resume;
        }
        return dp[n * n - 1] == 9999 ? -1 : dp[n * n - 1];
    }
}
