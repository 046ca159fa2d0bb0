class Solution {
    int n;
    int[][] b;
    Map<Integer, Integer> minMoves = new HashMap<>();

    public int snakesAndLadders(int[][] board) {
        b = board;
        n = board.length;
        helper(1, 0);
        return minMoves.getOrDefault(n * n, -1);
    }

    private void helper(int curr, int moves) {
        if (minMoves.containsKey(curr) && minMoves.get(curr) <= moves) return;
        minMoves.put(curr, moves);
        for (int next = Math.min(curr + 6, n * n); next > curr; next--) {
            int dest = next;
            // snake or ladder
            while (valueAt(dest) != -1) {
                dest = valueAt(dest);
            }
            helper(dest, moves + 1);
        }
    }

    private int valueAt(int label) {
        int row = (label - 1) / n;
        int col = (label - 1) % n;
        if (row % 2 == 1) col = n - 1 - col;
        return b[n - 1 - row][col];
    }
}
