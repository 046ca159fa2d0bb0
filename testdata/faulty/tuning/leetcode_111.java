class Solution {
    int N;
    int INF = 10000;

    int cell(int[][] board, int k) {
        int r = (k - 1) / N, c = (k - 1) % N;
        if (r % 2 == 1) c = N - 1 - c;
        return board[N - 1 - r][c];
    }

    public int snakesAndLadders(int[][] board) {
        N = board.length;
        int last = N * N;
        int[] dp = new int[last + 1];
        Arrays.fill(dp, INF);
        dp[last] = 0;
        //boolean[] vis = new boolean[last + 1];

        boolean changed = true;
        int rounds = 0;
        while (changed) {
            changed = false;
            rounds++;
            for (int i = last - 1; i >= 1; i--) {
                int old = dp[i];
                int to = cell(board, i);
                if (to != -1 && to != i) {
                    dp[i] = Math.min(dp[i], dp[to]);
                } else {
                    for (int d = 1; d <= 6 && i + d <= last; d++)
                        dp[i] = Math.min(dp[i], dp[i + d] + 1);
                }
                if (old != dp[i]) changed = true;
            }
        }
        // System.out.println(rounds + " " + Arrays.toString(dp));
        return dp[1] >= INF ? -1 : dp[1];
    }
}
