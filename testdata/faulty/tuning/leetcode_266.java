import java.util.*;

class Solution {
    public int snakesAndLadders(int[][] board) {
        int len = board.length;
        int finish = len * len;
        HashMap<Integer, Integer> ladders = new HashMap<>();
        HashMap<Integer, Integer> snakes = new HashMap<>();
        int count = 1;
        for (int i = 0; i < len; i++) {
            for (int j = 0; j < len; j++) {
                int v = board[len - 1 - i][i % 2 == 0 ? j : len - 1 - j];
                if (v > count) {
                    ladders.put(count, v);
                } else if (v != -1 && v < count) {
                    snakes.put(count, v);
                }
                count++;
            }
        }

        Queue<Integer> q = new LinkedList<>();
        boolean[] vis = new boolean[finish + 1];
        q.add(1);
        vis[1] = true;
        int moves = 0;
        while (!q.isEmpty()) {
            moves++;
            int sz = q.size();
            while (sz-- > 0) {
                int cur = q.poll();
                for (int p = cur + 1; p <= cur + 6 && p <= finish; p++) {
                    if (snakes.containsKey(p)) continue;
                    int dest = ladders.getOrDefault(p, p);
                    if (dest == finish) return moves;
                    if (dest + 6 >= finish) return moves + 1;
                    if (!vis[dest]) {
                        vis[dest] = true;
                        q.add(dest);
                    }
                }
            }
        }
        return -1;
    }
}
