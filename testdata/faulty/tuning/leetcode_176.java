class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int[] arr = new int[n * n + 1];
        int index = 1;
        boolean leftToRight = true;
        // Step 1: 2D -> 1D
        for (int i = n - 1; i >= 0; i--) {
            for (int j = 0; j < n; j++) {
                arr[index++] = leftToRight ? board[i][j] : board[i][n - 1 - j];
            }
        }

        // Step 2: BFS
        Queue<Integer> q = new LinkedList<>();
        boolean[] vis = new boolean[n * n + 1];
        q.add(1);
        vis[1] = true;
        int steps = 0;
        while (!q.isEmpty()) {
            int front = q.poll();
            if (front == n * n) return steps;
            for (int x = front + 1; x <= front + 6 && x <= n * n; x++) {
                int y = arr[x] > 0 ? arr[x] : x;
                if (!vis[y]) {
                    vis[y] = true;
                    q.add(y);
                }
            }
            steps++;
        }
        return -1;
    }
}
