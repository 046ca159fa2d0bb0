class Solution {
    public int snakesAndLadders(int[][] board) {
        final int n = board.length, m = n * n;
        int[] to = new int[m];
        for (int i = 0; i < m; ++i)
            to[i] = board[n - 1 - i / n][(i / n) % 2 == 0 ? i % n : n - 1 - i % n] - 1;

        // 0-1 bfs
        int[] d = new int[m];
        Arrays.fill(d, 9999);
        d[0] = 0;
        Deque<Integer> dq = new ArrayDeque<>();
        dq.add(0);
        while (!dq.isEmpty()) {
            int u = dq.pollFirst();
            if (to[u] >= 0) {
                if (d[u] < d[to[u]]) {
                    d[to[u]] = d[u];
                    dq.addFirst(to[u]);
                }
                continue;
            }
            for (int v = u + 1; v < m && v <= u + 6; ++v) {
                if (d[u] + 1 < d[v]) {
                    d[v] = d[u] + 1;
                    dq.addLast(v);
                }
            }
        }
        return d[m - 1] == 9999 ? -1 : d[m - 1];
    }
}
