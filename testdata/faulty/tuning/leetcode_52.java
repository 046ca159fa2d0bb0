import java.util.Arrays;

class Solution {
    int n;
    int[][] steps;

    public int snakesAndLadders(int[][] board) {
        n = board.length;
        steps = new int[n][n];
        for (int[] row : steps) Arrays.fill(row, -1);
        walk(board, n - 1, 0, 0);
        return steps[0][0];
    }

    void walk(int[][] board, int r, int c, int used) {
        if (steps[r][c] != -1 && steps[r][c] <= used) return;
        steps[r][c] = used;
        for (int i = 0; i < 6; i++) {
            // move one cell along the track
            int dir = (n - 1 - r) % 2 == 0 ? 1 : -1;
            if (c + dir < 0 || c + dir == n) r--;
            else c += dir;
            if (r < 0) return;

            if (board[r][c] == -1) {
                walk(board, r, c, used + 1);
            } else {
                int level = (board[r][c] - 1) / n, offset = (board[r][c] - 1) % n;
                walk(board, n - 1 - level, level % 2 == 0 ? offset : n - 1 - offset, used + 1);
            }
        }
    }
}
