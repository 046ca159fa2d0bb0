import java.util.*;

class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        Set<Integer> seen = new HashSet<>();
        Queue<Integer> queue = new LinkedList<>();
        queue.offer(1);
        seen.add(1);

        for (int moves = 0; !queue.isEmpty(); moves++) {
            for (int size = queue.size(); size > 0; size--) {
                int curr = queue.poll();
                if (curr == n * n) return moves;
                for (int next = curr + 1; next <= Math.min(curr + 6, n * n); next++) {
                    if (seen.contains(next)) continue;
                    int value = valueAt(board, next);
                    int dest = value == -1 ? next : value;
                    if (seen.add(dest)) queue.offer(dest);
                }
            }
        }
        return -1;
    }

    private int valueAt(int[][] board, int label) {
        int n = board.length;
        int row = (label - 1) / n;
        int col = (label - 1) % n;
        if (row % 2 == 1) col = n - 1 - col;
        return board[n - 1 - row][col];
    }
}
