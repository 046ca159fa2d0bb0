class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        boolean[] visited = new boolean[n * n + 1];
        Queue<Integer> queue = new LinkedList<>();
        queue.offer(1);
        visited[1] = true;

        for (int moves = 0; !queue.isEmpty(); moves++) {
            for (int size = queue.size(); size > 0; size--) {
                int num = queue.poll();
                if (num == n * n) return moves;
                for (int i = 1; i <= 6 && num + i <= n * n; i++) {
                    int[] rc = getCoordinates(num + i, n);
                    int value = board[rc[0]][rc[1]];
                    int next = value == -1 ? num + i : value;
                    if (!visited[next]) {
                        visited[next] = true;
                        queue.offer(next);
                    }
                }
            }
        }
        return -1;
    }

    private int[] getCoordinates(int num, int n) {
        int row = n - 1 - (num - 1) / n;
        int col = (num - 1) % n;
        if (row % 2 == 1) {
            col = n - 1 - col;
        }
        return new int[]{row, col};
    }
}
