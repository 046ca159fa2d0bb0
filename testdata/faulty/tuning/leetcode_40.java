class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int target = n * n;
        int[] moves = new int[target + 1];
        Arrays.fill(moves, -1);
        moves[1] = 0;

        Deque<Integer> queue = new ArrayDeque<>();
        queue.addLast(1);

        while (!queue.isEmpty()) {
            int curr = queue.pollFirst();
            for (int next = curr + 1; next <= curr + 6 && next <= target; next++) {
                int value = getValue(board, next);
                int dest = value == -1 ? next : value;
                if (moves[dest] == -1) {
                    moves[dest] = moves[curr] + 1;
                    queue.addLast(dest);
                }
            }
        }
        return moves[target];
    }

    private int getValue(int[][] board, int num) {
        int n = board.length;
        int row = (num - 1) / n;
        int col = (num - 1) % n;
        return board[n - 1 - row][col];
    }
}
