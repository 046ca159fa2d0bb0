class Solution {
    Integer[] memo;
    int[] flat;
    int end;

    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        end = n * n;
        flat = new int[end + 1];
        memo = new Integer[end + 1];
        for (int k = 0; k < end; k++) {
            int r = k / n;
            flat[k + 1] = board[n - r - 1][r % 2 == 0 ? k % n : n - 1 - k % n];
        }
        int ans = helper(1);
        return ans >= 10000 ? -1 : ans;
    }

    private int helper(int curr) {
        if (curr == end) return 0;
        if (memo[curr] != null) return memo[curr];
        int min = 10000;
        for (int next = curr + 1; next <= Math.min(curr + 6, end); next++) {
            if (flat[next] == -1) {
                min = Math.min(min, 1 + helper(next));
            } else if (flat[next] != curr) {
                min = Math.min(min, 1 + helper(flat[next]));
            }
        }
        return memo[curr] = min;
    }
}
