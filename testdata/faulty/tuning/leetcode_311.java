class Solution {
    int n;

    public int snakesAndLadders(int[][] board) {
        n = board.length;
        Set<Integer> visited = new HashSet<>();
        Deque<Integer> queue = new ArrayDeque<>();
        queue.add(1);
        visited.add(1);
        int level = 0;

        while (!queue.isEmpty()) {
            for (int i = 0; i < queue.size(); i++) {
                int square = queue.remove();
                if (square == n * n) {
                    return level;
                }
                for (int next : neighbours(board, square)) {
                    if (visited.contains(next)) continue;
                    visited.add(next);
                    queue.add(next);
                }
            }
            level++;
        }
        return -1;
    }

    List<Integer> neighbours(int[][] board, int square) {
        List<Integer> res = new ArrayList<>();
        for (int s = square + 1; s <= Math.min(square + n, n * n); s++) {
            int q = (s - 1) / n;
            int rem = (s - 1) % n;
            int value = board[n - 1 - q][q % 2 == 0 ? rem : n - 1 - rem];
            res.add(value == -1 ? s : value);
        }
        return res;
    }
}
