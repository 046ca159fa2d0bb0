// bug: When the queue empties it returns the number of levels searched instead of -1.
// true: unreachable no-minus-one slip:21
class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length, moves = 0;
        Set<Integer> seen = new HashSet<>(List.of(1));
        Queue<Integer> queue = new ArrayDeque<>(seen);
        while (!queue.isEmpty()) {
            for (int size = queue.size(); size > 0; size--) {
                int curr = queue.poll();
                if (curr == n * n) return moves;
                for (int next = curr + 1; next <= Math.min(n * n, curr + 6); next++) {
                    int r = (next - 1) / n, c = (next - 1) % n;
                    int v = board[n - 1 - r][r % 2 == 1 ? n - 1 - c : c];
                    int dest = v > 0 ? v : next;
                    if (seen.add(dest)) queue.add(dest);
                }
            }
            moves++;
        }
        return moves;
    }
}
