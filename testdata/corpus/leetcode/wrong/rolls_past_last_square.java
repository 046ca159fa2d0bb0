// bug: It never checks that a roll stays on the board, so it indexes row -1 when it expands a square near the end.
// true: crash
// line: 17
class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        Map<Integer, Integer> dist = new HashMap<>();
        Deque<Integer> q = new ArrayDeque<>();
        dist.put(1, 0);
        q.add(1);
        while (!q.isEmpty()) {
            int cur = q.poll();
            if (cur == n * n) return dist.get(cur);
            for (int dice = 1; dice <= 6; dice++) {
                int next = cur + dice;
                int r = (next - 1) / n, c = (next - 1) % n;
                int val = board[n - 1 - r][r % 2 == 0 ? c : n - 1 - c];
                if (val != -1) next = val;
                if (!dist.containsKey(next)) {
                    dist.put(next, dist.get(cur) + 1);
                    q.add(next);
                }
            }
        }
        return -1;
    }
}
