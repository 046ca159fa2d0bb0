class Solution {
    private static final int BIG = 100000;
    private int n;
    private Integer[] memo;
    private boolean[] onPath;

    public int snakesAndLadders(int[][] board) {
        n = board.length;
        memo = new Integer[n * n + 1];
        onPath = new boolean[n * n + 1];
        int res = helper(board, 1);
        return res >= BIG ? -1 : res;
    }

    private int helper(int[][] board, int cell) {
        if (cell == n * n) return 0;
        if (memo[cell] != null) return memo[cell];
        if (onPath[cell]) return BIG;

        onPath[cell] = true;
        int best = BIG;
        for (int to = cell + 1; to <= Math.min(cell + 6, n * n); to++) {
            int row = (to - 1) / n;
            int col = row % 2 == 0 ? (to - 1) % n : n - 1 - (to - 1) % n;
            int val = board[n - 1 - row][col];
            best = Math.min(best, 1 + helper(board, val > 0 ? val : to));
        }
        onPath[cell] = false;
        memo[cell] = best;
        return best;
    }
}
