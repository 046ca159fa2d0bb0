class Solution {
    static final int INF = 100000;
    Integer[] memo;
    boolean[] onPath;
    int size;

    public int snakesAndLadders(int[][] board) {
        size = board.length;
        memo = new Integer[size * size + 1];
        onPath = new boolean[size * size + 1];
        int res = solve(board, 1);
        return res >= INF ? -1 : res;
    }

    private int solve(int[][] board, int cell) {
        if (cell == size * size) return 0;
        if (onPath[cell]) return INF;
        if (memo[cell] != null) return memo[cell];

        onPath[cell] = true;
        int best = INF;
        for (int next = cell + 1; next <= Math.min(cell + 6, size * size); next++) {
            int val = valueAt(board, next);
            best = Math.min(best, 1 + solve(board, val == -1 ? next : val));
        }
        onPath[cell] = false;
        return memo[cell] = best;
    }

    private int valueAt(int[][] board, int cell) {
        int q = (cell - 1) / size, rem = (cell - 1) % size;
        return board[size - 1 - q][q % 2 == 0 ? rem : size - 1 - rem];
    }
}
