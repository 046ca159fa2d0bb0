class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        boolean[] vis = new boolean[n * n + 1];
        Queue<Integer> queue = new LinkedList<>();
        queue.offer(1);
        vis[1] = true;
        int steps = 0;

        while (!queue.isEmpty()) {
            int size = queue.size();
            while (size-- > 0) {
                int curr = queue.poll();
                if (curr == n * n) return steps;
                for (int next = curr + 1; next <= Math.min(curr + 6, n * n); next++) {
                    if (vis[next]) continue;
                    int val = getValue(board, next);
                    int dest = val == -1 ? next : val;
                    if (!vis[dest]) {
                        vis[dest] = true;
                        queue.offer(dest);
                    }
                }
            }
            steps++;
        }
        return -1;
    }

    // board value at a square number
    private int getValue(int[][] board, int num) {
        int n = board.length;
        int r = (num - 1) / n;
        int c = (num - 1) % n;
        return board[n - 1 - r][r % 2 == 0 ? c : n - 1 - c];
    }
}
