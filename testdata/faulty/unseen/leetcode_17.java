class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length, target = n * n;
        Set<Integer> seen = new HashSet<>();
        Deque<Integer> dq = new ArrayDeque<>();
        dq.add(1);
        seen.add(1);
        int level = 0;

        while (!dq.isEmpty()) {
            for (int s = dq.size(); s > 0; s--) {
                int curr = dq.poll();
                if (curr == target) return level;
                for (int x = curr + 1; x <= Math.min(curr + 6, target); x++) {
                    if (seen.contains(x)) continue;
                    seen.add(x);
                    int val = valueAt(board, x);
                    if (val == -1) {
                        dq.add(x);
                    } else {
                        seen.add(val);
                        dq.add(val);
                    }
                }
            }
            level++;
        }
        return -1;
    }

    private int valueAt(int[][] b, int num) {
        int n = b.length;
        int q = (num - 1) / n, rem = (num - 1) % n;
        return b[n - 1 - q][q % 2 == 0 ? rem : n - 1 - rem];
    }
}
