class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length, label = 1;
        Pair<Integer, Integer>[] cells = new Pair[n * n + 1];
        for (int row = n - 1; row >= 0; row--) {
            for (int k = 0; k < n; k++) {
                cells[label++] = new Pair<>(row, (n - row) % 2 == 1 ? k : n - 1 - k);
            }
        }
        int[] dist = new int[n * n + 1];
        Arrays.fill(dist, -1);
        dist[1] = 0;
        Queue<Integer> q = new LinkedList<>();
        q.add(1);
        while (!q.isEmpty()) {
            int curr = q.remove();
            for (int next = curr + 1; next <= Math.min(curr + 6, n * n); next++) {
                int row = cells[next].getKey(), col = cells[next].getValue();
                int dest = board[row][col] != -1 ? board[row][col] : next;
                if (dist[dest] == -1) {
                    dist[dest] = dist[curr] + 1;
                    q.add(dest);
                }
            }
        }
        return dist[n * n];
    }
}
