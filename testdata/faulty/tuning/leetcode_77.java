class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        boolean[] vis = new boolean[n * n + 1];
        Queue<Integer> que = new LinkedList<>();
        que.offer(1);
        vis[1] = true;
        int level = 0;
        while (!que.isEmpty()) {
            for (int s = 0; s < que.size(); s++) {
                int cur = que.poll();
                if (cur == n * n) return level;
                for (int nb = cur + 1; nb <= Math.min(cur + 6, n * n); nb++) {
                    int[] rc = toCoord(nb, n);
                    int dest = board[rc[0]][rc[1]] > 0 ? board[rc[0]][rc[1]] : nb;
                    if (!vis[dest]) {
                        vis[dest] = true;
                        que.offer(dest);
                    }
                }
            }
            level++;
        }
        return -1;
    }

    int[] toCoord(int num, int n) {
        int r = n - 1 - (num - 1) / n;
        int c = (num - 1) % n;
        if (r % 2 == 0) c = n - 1 - c;
        return new int[]{r, c};
    }
}
