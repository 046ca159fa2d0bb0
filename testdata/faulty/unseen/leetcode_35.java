import java.util.*;

class Solution {
    public int snakesAndLadders(int[][] board) {
        List<Integer> path = new ArrayList<>();
        path.add(-1);
        boolean leftToRight = true;
        for (int r = board.length - 1; r >= 0; r--) {
            for (int c = 0; c < board.length; c++) {
                path.add(board[r][leftToRight ? c : board.length - 1 - c]);
            }
            leftToRight = !leftToRight;
        }

        Integer finish = path.size() - 1;
        Map<Integer, Integer> depth = new HashMap<>();
        Queue<Integer> pending = new LinkedList<>();
        depth.put(1, 0);
        pending.offer(1);

        while (!pending.isEmpty()) {
            Integer square = pending.poll();
            if (square == finish) {
                return depth.get(square);
            }
            for (int s = square + 1; s <= Math.min(square + 6, finish); s++) {
                int next = path.get(s) == -1 ? s : path.get(s);
                if (depth.putIfAbsent(next, depth.get(square) + 1) == null) {
                    pending.offer(next);
                }
            }
        }
        return -1;
    }
}
