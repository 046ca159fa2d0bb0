class Solution {
    private int n;

    public int snakesAndLadders(int[][] board) {
        n = board.length;
        Map<Integer, Integer> dist = new HashMap<>();
        Deque<Integer> queue = new ArrayDeque<>();
        dist.put(1, 0);
        queue.addLast(1);

        while (!queue.isEmpty()) {
            int s = queue.removeFirst();
            if (s == n * n) return dist.get(s);

            for (int s2 = s + 1; s2 < s + 6 && s2 <= n * n; s2++) {
                int[] rc = position(s2);
                int value = board[rc[0]][rc[1]];
                int finalSquare = value == -1 ? s2 : value;
                if (!dist.containsKey(finalSquare)) {
                    dist.put(finalSquare, dist.get(s) + 1);
                    queue.addLast(finalSquare);
                }
            }
        }
        return -1;
    }

    private int[] position(int s) {
        int quot = (s - 1) / n;
        int rem = (s - 1) % n;
        int row = n - 1 - quot;
        int col = quot % 2 == 0 ? n - 1 - rem : rem;
        return new int[]{row, col};
    }
}
