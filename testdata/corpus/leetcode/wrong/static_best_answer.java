// bug: The best answer is a static field that is never reset, so a smaller answer from an earlier board is returned again.
// true: keeps-state unreachable too-low keeps-state:4
class Solution {
    static int min = Integer.MAX_VALUE;

    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        boolean[] seen = new boolean[n * n + 1];
        LinkedList<int[]> q = new LinkedList<>();
        q.add(new int[]{1, 0});
        while (q.size() > 0) {
            int[] cur = q.removeFirst();
            if (cur[0] == n * n) min = Math.min(min, cur[1]);
            for (int s = cur[0]; s < cur[0] + 6 && s < n * n; s++) {
                int v = board[n - 1 - s / n][s / n % 2 == 0 ? s % n : n - 1 - s % n];
                if (v < 0) v = s + 1;
                if (seen[v]) continue;
                seen[v] = true;
                q.add(new int[]{v, cur[1] + 1});
            }
        }
        return min == Integer.MAX_VALUE ? -1 : min;
    }
}
