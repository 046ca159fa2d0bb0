class Solution {
    private int size;

    public int snakesAndLadders(int[][] board) {
        size = board.length;
        int target = size * size;
        boolean[] visited = new boolean[target + 1];
        int[] moves = new int[target + 1];
        Queue<Integer> queue = new ArrayDeque<>();
        queue.offer(1);
        visited[1] = true;

        while (!queue.isEmpty()) {
            int curr = queue.poll();
            if (curr == target) {
                return moves[curr];
            }
            for (int next = curr + 1; next <= curr + 6 && next <= target; next++) {
                if (visited[next]) {
                    continue;
                }
                int value = valueAt(board, next);
                int end = value > 0 ? value : next;
                if (!visited[end]) {
                    visited[end] = true;
                    moves[end] = moves[curr] + 1;
                    queue.offer(end);
                }
            }
        }
        return -1;
    }

    // label -> board value
    private int valueAt(int[][] board, int label) {
        int quot = (label - 1) / size;
        int rem = (label - 1) % size;
        return board[size - 1 - quot][quot % 2 == 0 ? rem : size - 1 - rem];
    }
}
