import java.util.*;

class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        Queue<Integer> queue = new ArrayDeque<>();
        Set<Integer> visited = new HashSet<>();
        queue.add(1);
        visited.add(1);
        int steps = 0;

        while (!queue.isEmpty()) {
            int size = queue.size();
            for (int k = 0; k < size; k++) {
                int curr = queue.remove();
                if (curr == n * n) return steps;

                for (int label = curr + 1; label <= Math.min(curr + 6, n * n); label++) {
                    if (visited.contains(label)) continue;
                    int[] rc = getCoordinates(label, n);
                    int dest = board[rc[0]][rc[1]] == -1 ? label : board[rc[0]][rc[1]];
                    visited.add(dest);
                    queue.add(dest);
                }
            }
            steps++;
        }
        return -1;
    }

    // label -> {row, col}
    private int[] getCoordinates(int label, int n) {
        int row = (label - 1) / n;
        int col = (label - 1) % n;
        if (row % 2 == 1) col = n - 1 - col;
        return new int[]{n - 1 - row, col};
    }
}
