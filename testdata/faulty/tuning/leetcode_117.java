class Solution {
    int BIG = 100000;

    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int total = n * n;
        int[] line = new int[total + 1];
        int idx = 1;
        boolean leftToRight = true;
        for (int i = n - 1; i >= 0; i--) {
            if (leftToRight) {
                for (int j = 0; j < n; j++) line[idx++] = board[i][j];
            } else {
                for (int j = n - 1; j >= 0; j--) line[idx++] = board[i][j];
            }
            leftToRight = !leftToRight;
        }

        int[] dp = new int[total + 1];
        java.util.Arrays.fill(dp, BIG);
        dp[total] = 0;

        // ladders
        for (int i = total - 1; i >= 1; i--) {
            for (int k = 1; k <= 6 && i + k <= total; k++) {
                if (line[i + k] == -1) dp[i] = Math.min(dp[i], dp[i + k] + 1);
                else if (line[i + k] > i) dp[i] = Math.min(dp[i], dp[line[i + k]] + 1);
            }
        }
        // snakes
        for (int i = total - 1; i >= 1; i--) {
            for (int k = 1; k <= 6 && i + k <= total; k++) {
                if (line[i + k] == -1) dp[i] = Math.min(dp[i], dp[i + k] + 1);
                else dp[i] = Math.min(dp[i], dp[line[i + k]] + 1);
            }
        }
        // System.out.println(Arrays.toString(dp));
        if (dp[1] >= BIG) return -1;
        return dp[1];
    }
}
