import java.util.*;

class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        Queue<Integer> queue = new LinkedList<>();
        Set<Integer> visited = new HashSet<>();
        queue.offer(1);
        visited.add(1);
        int moves = 0;

        while (!queue.isEmpty()) {
            int size = queue.size();
            for (int k = 0; k < size; k++) {
                int curr = queue.poll();
                if (curr == n * n) return moves;
                for (int dice = 1; dice <= 6; dice++) {
                    int next = curr + dice;
                    if (next > n * n) break;
                    int val = valueAt(board, next);
                    if (val == -1) {
                        if (visited.add(next)) queue.offer(next);
                    } else if (val > next) {
                        if (visited.add(val)) queue.offer(val);
                    } else {
                        if (visited.add(next)) queue.offer(val);
                    }
                }
            }
            moves++;
        }
        return -1;
    }

    private int valueAt(int[][] board, int label) {
        int n = board.length;
        int row = (label - 1) / n;
        int col = (label - 1) % n;
        return board[n - 1 - row][row % 2 == 0 ? col : n - 1 - col];
    }
}
