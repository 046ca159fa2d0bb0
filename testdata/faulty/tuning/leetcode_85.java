class Solution {
    int[] flat;
    int[] fewest;
    int end;

    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        end = n * n;
        flat = new int[end + 1];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                int level = n - 1 - i;
                int label = level % 2 == 0 ? level * n + j + 1 : level * n + n - j;
                flat[label] = board[i][j];
            }
        }
        fewest = new int[end + 1];
        Arrays.fill(fewest, Integer.MAX_VALUE);
        dfs(1, 0);
        return fewest[end] == Integer.MAX_VALUE ? -1 : fewest[end];
    }

    private void dfs(int pos, int count) {
        if (count > fewest[pos]) {
            return;
        }
        fewest[pos] = count;
        for (int roll = 6; roll >= 1; roll--) {
            int next = pos + roll;
            if (next > end) continue;
            if (flat[next] != -1) next = flat[next];
            dfs(next, count + 1);
        }
    }
}
