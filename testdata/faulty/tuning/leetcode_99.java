class Solution {
    // Dijkstra, every dice roll costs 1
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int target = n * n;
        int[] dist = new int[target + 1];
        Arrays.fill(dist, Integer.MAX_VALUE);
        dist[1] = 0;
        PriorityQueue<int[]> pq = new PriorityQueue<>((a, b) -> a[1] - b[1]);
        pq.offer(new int[]{1, 0});

        while (!pq.isEmpty()) {
            int[] top = pq.poll();
            int square = top[0], cost = top[1];
            if (square == target) return cost;
            if (cost > dist[square]) continue;

            for (int dice = 1; dice <= 6 && square + dice <= target; dice++) {
                int value = valueAt(board, square + dice);
                int next = value == -1 ? square + dice : value;
                if (cost + 1 < dist[next]) {
                    dist[next] = cost + 1;
                    pq.offer(new int[]{next, cost + 1});
                }
            }
        }
        return -1;
    }

    private int valueAt(int[][] board, int square) {
        int n = board.length;
        int row = n - 1 - (square - 1) / n;
        int col = (square - 1) % n;
        if (row % 2 == 0) {
            col = n - 1 - col;
        }
        return board[row][col];
    }
}
