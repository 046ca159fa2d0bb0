// bug: It reads every row from left to right instead of alternating direction.
// true: stands-on-snake skips-ladder unreachable too-low too-high no-route rows-do-not-alternate misreads-rows:15
class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        boolean[] visited = new boolean[n * n + 1];
        Queue<Pair<Integer, Integer>> q = new LinkedList<>();
        q.offer(new Pair<>(1, 0));
        visited[1] = true;
        while (!q.isEmpty()) {
            Pair<Integer, Integer> p = q.poll();
            int sq = p.getKey();
            if (sq == n * n) return p.getValue();
            for (int i = sq + 1; i <= Math.min(sq + 6, n * n); i++) {
                int val = board[n - 1 - (i - 1) / n][(i - 1) % n];
                int dest = val == -1 ? i : val;
                if (!visited[dest]) {
                    visited[dest] = true;
                    q.offer(new Pair<>(dest, p.getValue() + 1));
                }
            }
        }
        return -1;
    }
}
