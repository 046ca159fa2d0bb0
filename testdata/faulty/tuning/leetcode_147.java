class Solution {
    static final int BIG = 100000;

    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int total = n * n;
        int[] line = new int[total];
        for (int k = 0; k < total; k++) {
            int row = k / n;
            int col = row % 2 == 0 ? k % n : n - 1 - k % n;
            int v = board[n - 1 - row][col];
            line[k] = v == -1 ? k : v - 1;
        }

        int[] dp = new int[total];
        Arrays.fill(dp, BIG);
        dp[0] = 0;
        for (int i = 0; i < total; i++) {
            int back = i;
            for (int die = 1; die <= 6 && i + die < total; die++) {
                int to = line[i + die];
                if (dp[i] + 1 < dp[to]) {
                    dp[to] = dp[i] + 1;
                    back = Math.min(back, to);
                }
            }
            if (back < i) {
                i = back;
            }
        }
        return dp[total - 1] >= BIG ? -1 : dp[total - 1];
    }
}
