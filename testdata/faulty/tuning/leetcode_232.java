import java.util.*;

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

    // min moves from curr to the last square
    private int helper(int[][] board, int curr) {
        if (curr == n * n) return 0;
        if (memo[curr] != null) return memo[curr];
        if (onPath[curr]) return BIG;

        onPath[curr] = true;
        int min = BIG;
        for (int next = curr + 1; next <= Math.min(curr + 6, n * n); next++) {
            int val = getValue(board, next);
            min = Math.min(min, 1 + helper(board, val == -1 ? next : val));
        }
        onPath[curr] = false;

        memo[curr] = min;
        return min;
    }

    private int getValue(int[][] board, int num) {
        int r = (num - 1) / n;
        int c = (num - 1) % n;
        return board[n - 1 - r][r % 2 == 0 ? c : n - 1 - c];
    }
}
