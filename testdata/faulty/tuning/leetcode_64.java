import java.util.*;

class Solution {
    private int valueAt(int[][] board, int square) {
        int n = board.length;
        int row = n - 1 - (square - 1) / n;
        int col = (square - 1) % n;
        if (row % 2 == 0) {
            col = n - 1 - col;
        }
        return board[row][col];
    }

    public int snakesAndLadders(int[][] board) {
        int end = board.length * board.length;
        boolean[] seen = new boolean[end + 1];
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[]{1, 0});
        seen[1] = true;
        while (!queue.isEmpty()) {
            int[] top = queue.remove();
            if (top[0] == end) return top[1];
            for (int s = top[0] + 1; s <= Math.min(top[0] + 6, end); s++) {
                int v = valueAt(board, s);
                int target = v > 0 ? v : s;
                if (!seen[target]) {
                    seen[target] = true;
                    queue.add(new int[]{target, top[1] + 1});
                }
            }
        }
        return -1;
    }
}
