class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        boolean[] vis = new boolean[n * n + 1];
        Queue<Integer> q = new LinkedList<>();
        q.add(1);
        vis[1] = true;
        int steps = 0;
        while (!q.isEmpty()) {
            int sz = q.size();
            while (sz-- > 0) {
                int x = q.poll();
                if (x == n * n) return steps;
                for (int k = 1; k <= 6; k++) {
                    int y = x + k;
                    if (y > n * n) break;
                    if (vis[y]) continue;
                    int[] p = coord(y, n);
                    int dest = board[p[0]][p[1]] == -1 ? y : board[p[0]][p[1]];
                    if (!vis[dest]) {
                        vis[dest] = true;
                        q.add(dest);
                    }
                }
            }
            steps++;
        }
        return -1;
    }

    private int[] coord(int num, int n) {
        int r = n - 1 - (num - 1) / n;
        int c = (num - 1) % n;
        if ((n - 1 - r) % 2 == 1) c = n - 1 - c;
        return new int[]{r, c};
    }
}
