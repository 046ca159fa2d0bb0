import java.util.*;

class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        Set<Integer> visited = new HashSet<>();
        Queue<int[]> queue = new LinkedList<>();
        queue.offer(new int[]{1, 0});
        visited.add(1);

        while (!queue.isEmpty()) {
            int[] top = queue.poll();
            if (top[0] == n * n) return top[1];
            for (int label = top[0] + 1; label <= Math.min(top[0] + 6, n * n); label++) {
                if (visited.contains(label)) continue;
                int[] rc = toCoordinates(label, n);
                int value = board[rc[0]][rc[1]];
                int destination = value == -1 ? label : value;
                visited.add(destination);
                queue.offer(new int[]{destination, top[1] + 1});
            }
        }
        return -1;
    }

    // label -> {row, col}
    private int[] toCoordinates(int label, int n) {
        int fromBottom = (label - 1) / n;
        int col = (label - 1) % n;
        if (fromBottom % 2 == 1) col = n - 1 - col;
        return new int[]{n - 1 - fromBottom, col};
    }
}
