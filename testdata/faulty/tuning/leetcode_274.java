class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int total = n * n;
        int[] line = new int[total + 1];
        boolean leftToRight = true;
        int idx = 1;
        for (int i = n - 1; i >= 0; i--) {
            for (int j = 0; j < n; j++) {
                line[idx++] = board[i][leftToRight ? j : n - 1 - j];
            }
            leftToRight = !leftToRight;
        }

        // can[k][s] : on square s after exactly k moves
        boolean[][] can = new boolean[total + 1][total + 1];
        can[0][1] = true;
        for (int k = 1; k <= total; k++) {
            for (int s = 1; s < total; s++) {
                if (!can[k - 1][s]) continue;
                for (int d = 1; d <= n && s + d <= total; d++) {
                    int t = Math.max(s + d, line[s + d]);
                    can[k][t] = true;
                }
            }
            if (can[k][total]) return k;
        }
        return -1;
    }
}
