class Solution {
    int n;

    private int resolve(int[][] g, int sq) {
        int up = (sq - 1) / n;
        int off = (sq - 1) % n;
        int x = g[n - up - 1][up % 2 == 0 ? off : n - off - 1];
        return x == -1 ? sq : x;
    }

    public int snakesAndLadders(int[][] board) {
        n = board.length;
        int end = n * n;
        // toEnd[i] = min moves from i to the last square
        int[] toEnd = new int[end + 1];
        Arrays.fill(toEnd, 0, end, Integer.MAX_VALUE);
        for (int round = 0; round < end; round++) {
            for (int i = end - 1; i > 0; i--) {
                for (int die = 1; die <= 6; die++) {
                    if (i + die > end) break;
                    int j = resolve(board, i + die);
                    toEnd[i] = Math.min(toEnd[i], 1 + toEnd[j]);
                }
            }
        }
        if (toEnd[1] == Integer.MAX_VALUE) return -1;
        return toEnd[1];
    }
}
