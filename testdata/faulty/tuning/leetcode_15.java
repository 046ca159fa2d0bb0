class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int[] arr = new int[n * n];
        int k = 0;
        boolean forward = true;
        for (int i = n - 1; i >= 0; i--) {
            if (forward) {
                for (int j = 0; j < n; j++) arr[k++] = board[i][j];
                forward = true;
            } else {
                for (int j = n - 1; j >= 0; j--) arr[k++] = board[i][j];
                forward = true;
            }
        }

        boolean[] seen = new boolean[n * n];
        Queue<Integer> q = new LinkedList<>();
        q.offer(0);
        seen[0] = true;
        for (int moves = 0; !q.isEmpty(); moves++) {
            for (int sz = q.size(); sz > 0; sz--) {
                int cur = q.poll();
                if (cur == n * n - 1) return moves;
                for (int nx = cur + 1; nx <= cur + 6 && nx < n * n; nx++) {
                    int dest = arr[nx] == -1 ? nx : arr[nx] - 1;
                    if (!seen[dest]) {
                        seen[dest] = true;
                        q.offer(dest);
                    }
                }
            }
        }
        return -1;
    }
}
