class Solution {
    class Edge {
        int to, w;
        Edge(int to, int w) { this.to = to; this.w = w; }
    }

    public int snakesAndLadders(int[][] board) {
        int n = board.length, total = n * n;
        List<List<Edge>> adj = new ArrayList<>();
        for (int i = 0; i <= total; i++) adj.add(new ArrayList<>());

        for (int s = 1; s < total; s++) {
            int r = (s - 1) / n, c = (s - 1) % n;
            int val = board[n - 1 - r][r % 2 == 0 ? c : n - 1 - c];
            if (val != -1) {
                adj.get(s).add(new Edge(val, 0));
            } else {
                for (int d = 1; d <= 6 && s + d <= total; d++)
                    adj.get(s).add(new Edge(s + d, 1));
            }
        }

        int[] dist = new int[total + 1];
        Arrays.fill(dist, Integer.MAX_VALUE);
        dist[1] = 0;
        PriorityQueue<int[]> pq = new PriorityQueue<>((a, b) -> a[1] - b[1]);
        pq.offer(new int[]{1, 0});
        while (!pq.isEmpty()) {
            int[] top = pq.poll();
            if (top[1] > dist[top[0]]) continue;
            for (Edge e : adj.get(top[0])) {
                if (top[1] + e.w < dist[e.to]) {
                    dist[e.to] = top[1] + e.w;
                    pq.offer(new int[]{e.to, dist[e.to]});
                }
            }
        }
        return dist[total] == Integer.MAX_VALUE ? -1 : dist[total];
    }
}
