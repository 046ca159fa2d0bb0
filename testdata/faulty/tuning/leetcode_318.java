class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length, target = n * n;
        List<Integer> line = new ArrayList<>();
        line.add(-1);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                line.add(board[n - i - 1][i % 2 == 0 ? j : n - j - 1]);

        Deque<Integer> dq = new ArrayDeque<>();
        Set<Integer> vis = new HashSet<>();
        dq.offer(1);
        vis.add(1);
        int level = 0;
        while (!dq.isEmpty()) {
            for (int s = 0; s < dq.size(); s++) {
                int x = dq.poll();
                if (x == target) return level;
                for (int y = x + 1; y <= x + 6 && y <= target; y++) {
                    int z = line.get(y) < 0 ? y : line.get(y);
                    if (vis.add(z)) dq.offer(z);
                }
            }
            level++;
        }
        return -1;
    }
}
// TC: O(n*n)  SC: O(n*n)
