import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length, total = n * n;

        // Step 1: number the squares
        int[] target = new int[total + 1];
        int id = 1;
        for (int row = n - 1; row >= 0; row--) {
            boolean leftToRight = (n - row) % 2 == 1;
            for (int k = 0; k < n; k++, id++) {
                int v = board[row][leftToRight ? k : n - 1 - k];
                target[id] = v == -1 ? id : v;
            }
        }

        // Step 2: edge list
        List<int[]> edges = new ArrayList<>();
        for (int u = 1; u < total; u++)
            for (int d = 1; d <= 6 && u + d <= total; d++)
                edges.add(new int[]{u, target[u + d]});

        // Step 3: relax V-1 times
        int[] dist = new int[total + 1];
        Arrays.fill(dist, Integer.MAX_VALUE);
        dist[1] = 0;
        for (int round = 1; round < total; round++) {
            for (int[] e : edges) {
                dist[e[1]] = Math.min(dist[e[1]], dist[e[0]] + 1);
            }
        }

        return dist[total] == Integer.MAX_VALUE ? -1 : dist[total];
    }
}
