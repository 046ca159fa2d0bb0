class Solution {
    HashMap<Integer, Integer> jumps = new HashMap<>();
    int goal;

    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        goal = n * n;
        int count = 1;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                int val;
                if (i % 2 == 0) val = board[n - 1 - i][j];
                else val = board[n - 1 - i][n - 1 - j];
                if (val != -1) jumps.put(count, val);
                count++;
            }
        }
        // iterative deepening: try 1 roll, 2 rolls, ...
        Boolean[][] memo = new Boolean[goal + 1][goal + 1];
        for (int limit = 1; limit <= n; limit++) {
            if (canFinish(1, limit, memo)) return limit;
        }
        return -1;
    }

    boolean canFinish(int cur, int left, Boolean[][] memo) {
        if (cur == goal) return true;
        if (left == 0) return false;
        if (memo[cur][left] != null) return memo[cur][left];
        boolean ok = false;
        for (int k = cur + 1; k <= Math.min(cur + 6, goal) && !ok; k++) {
            ok = canFinish(jumps.getOrDefault(k, k), left - 1, memo);
        }
        memo[cur][left] = ok;
        return ok;
    }
}
