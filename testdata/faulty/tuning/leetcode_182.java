class Solution {
    static final int BIG = 100000;
    Integer[] memo;
    boolean[] onPath;
    int n;

    public int snakesAndLadders(int[][] board) {
        n = board.length;
        memo = new Integer[n * n + 1];
        onPath = new boolean[n * n + 1];
        int res = helper(board, 1);
        return res >= BIG ? -1 : res;
    }

    // min moves from pos to the end
    private int helper(int[][] board, int pos) {
        if (pos == n * n) return 0;
        if (onPath[pos]) return BIG;
        if (memo[pos] != null) return memo[pos];

        onPath[pos] = true;
        int best = BIG;
        for (int k = pos + 1; k <= Math.min(pos + 6, n * n); k++) {
            int v = cell(board, k);
            best = Math.min(best, 1 + helper(board, v == -1 ? k : v));
        }
        onPath[pos] = false;
        memo[pos] = best;
        return best;
    }

    private int cell(int[][] board, int k) {
        int r = (k - 1) / n, c = (k - 1) % n;
        if (r % 2 == 1) c = n - 1 - c;
        return board[n - 1 - r][c];
    }
}
