class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int[] arr = new int[n * n];
        int idx = 0;
        for (int i = n - 1; i >= 0; i--) {
            boolean forward = (n - 1 - i) % 2 == 0;
            for (int j = 0; j < n; j++) {
                arr[idx++] = board[i][forward ? j : n - 1 - j];
            }
        }

        Set<Integer> seen = new HashSet<>();
        Queue<int[]> q = new LinkedList<>();
        q.offer(new int[]{0, 0});
        seen.add(0);

        while (!q.isEmpty()) {
            int[] top = q.poll();
            if (top[0] >= n * n - 1) return top[1];

            for (int i = top[0] + 1; i <= top[0] + 6 && i < n * n; i++) {
                int to = arr[i] == -1 ? i : arr[i];
                if (seen.add(to)) {
                    q.offer(new int[]{to, top[1] + 1});
                }
            }
        }
        return -1;
    }
}
