class Solution {
    int[] line;
    int[] fewest;
    int end;

    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        end = n * n;
        line = new int[end + 1];
        int idx = 1;
        boolean right = true;
        for (int i = n - 1; i >= 0; i--) {
            if (right) {
                for (int j = 0; j < n; j++) line[idx++] = board[i][j];
            } else {
                for (int j = n - 1; j >= 0; j--) line[idx++] = board[i][j];
            }
            right = !right;
        }
        fewest = new int[end + 1];
        Arrays.fill(fewest, Integer.MAX_VALUE);
        dfs(1, 0);
        return fewest[end] == Integer.MAX_VALUE ? -1 : fewest[end];
    }

    private void dfs(int pos, int rolls) {
        if (rolls > fewest[pos]) {
            return;
        }
        fewest[pos] = rolls;
        if (pos == end) {
            return;
        }
        for (int die = 6; die >= 1; die--) {
            int next = pos + die;
            if (next > end) continue;
            if (line[next] != -1) next = line[next];
            dfs(next, rolls + 1);
        }
    }
}
