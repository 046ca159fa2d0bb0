class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        boolean[][] vis = new boolean[n][n];
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[]{n - 1, 0, 0});
        vis[n - 1][0] = true;
        int[] finish = toCell(n * n, n);

        while (!q.isEmpty()) {
            int[] top = q.remove();
            if (top[0] == finish[0] && top[1] == finish[1]) {
                return top[2];
            }
            int num = toNumber(top[0], top[1], n);
            for (int i = 1; i < 7; i++) {
                if (num + i > n * n) continue;
                int[] cell = toCell(num + i, n);
                if (board[cell[0]][cell[1]] != -1) {
                    cell = toCell(board[cell[0]][cell[1]], n);
                }
                if (!vis[cell[0]][cell[1]]) {
                    vis[cell[0]][cell[1]] = true;
                    q.add(new int[]{cell[0], cell[1], top[2] + 1});
                }
            }
        }
        return -1;
    }

    int[] toCell(int num, int n) {
        int up = (num - 1) / n;
        int side = (num - 1) % n;
        if (up % 2 != 0) side = n - side - 1;
        return new int[]{n - up - 1, side};
    }

    int toNumber(int r, int c, int n) {
        int rowsBelow = n - 1 - r;
        return rowsBelow * n + c + 1;
    }
}
