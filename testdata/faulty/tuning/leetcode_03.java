class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int[] flat = new int[n * n];
        int idx = 0;
        for (int i = n - 1; i >= 0; i--) {
            for (int j = 0; j < n; j++) {
                flat[idx++] = board[i][j];
            }
        }

        Set<Integer> visited = new HashSet<>();
        Queue<Integer> queue = new LinkedList<>();
        queue.offer(0);
        visited.add(0);
        int moves = 0;
        while (!queue.isEmpty()) {
            for (int size = queue.size(); size > 0; size--) {
                int curr = queue.poll();
                if (curr == n * n - 1) return moves;
                for (int d = 1; d <= 6 && curr + d < n * n; d++) {
                    int dest = flat[curr + d] == -1 ? curr + d : flat[curr + d] - 1;
                    if (visited.add(dest)) queue.offer(dest);
                }
            }
            moves++;
        }
        return moves;
    }
}
