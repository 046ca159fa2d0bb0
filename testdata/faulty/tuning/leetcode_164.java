class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int total = n * n;
        List<Integer> line = new ArrayList<>();
        line.add(0); // dummy
        for (int i = n - 1, k = 0; i >= 0; i--, k++) {
            List<Integer> row = new ArrayList<>();
            for (int v : board[i]) row.add(v);
            if (k % 2 != 0) Collections.reverse(row);
            line.addAll(row);
        }

        int[] dp = new int[total + 1];
        Arrays.fill(dp, Integer.MAX_VALUE);
        dp[1] = 0;

        // snakes go backwards so repeat
        for (int round = 0; round < total; round++) {
            for (int i = 1; i < total; i++) {
                for (int j = i + 1; j <= Math.min(i + 6, total); j++) {
                    int dest = line.get(j) == -1 ? j : line.get(j);
                    dp[dest] = Math.min(dp[dest], dp[i] + 1);
                }
            }
        }

        return dp[total] == Integer.MAX_VALUE ? -1 : dp[total];
    }
}
