class Solution {
    private static final int BIG = 100000;
    private Integer[] memo;
    private boolean[] onPath;
    private int[][] grid;
    private int n;

    public int snakesAndLadders(int[][] board) {
        grid = board;
        n = board.length;
        memo = new Integer[n * n + 1];
        onPath = new boolean[n * n + 1];
        int ans = solve(1);
        return ans >= BIG ? -1 : ans;
    }

    private int solve(int cell) {
        if (cell == n * n) return 0;
        if (onPath[cell]) return BIG;
        if (memo[cell] != null) return memo[cell];

        onPath[cell] = true;
        int best = BIG;
        for (int dice = 1; dice <= 6 && cell + dice <= n * n; dice++) {
            int next = cell + dice;
            int val = valueAt(next);
            if (val != -1) next = val;
            best = Math.min(best, 1 + solve(next));
        }
        onPath[cell] = false;
        memo[cell] = best;
        return best;
    }

    private int valueAt(int cell) {
        int r = (cell - 1) / n;
        int c = (cell - 1) % n;
        if (r % 2 == 1) c = n - 1 - c;
        return grid[n - 1 - r][c];
    }
}
