import java.util.PriorityQueue;

class Solution {
    public int snakesAndLadders(int[][] b) {
        int len = b.length, target = len * len;
        int[] line = new int[target + 1];
        int id = 1;
        for (int level = 0; level < len; level++) {
            for (int j = 0; j < len; j++) {
                int cell = b[len - 1 - level][level % 2 == 0 ? j : len - 1 - j];
                line[id] = cell < 0 ? id : cell;
                id++;
            }
        }

        // {square, throws}
        PriorityQueue<int[]> heap = new PriorityQueue<>(
            (x, y) -> x[0] != y[0] ? y[0] - x[0] : x[1] - y[1]);
        boolean[] closed = new boolean[target + 1];
        heap.add(new int[]{1, 0});
        while (heap.size() > 0) {
            int[] top = heap.remove();
            if (top[0] == target) return top[1];
            if (closed[top[0]]) continue;
            closed[top[0]] = true;
            for (int d = 1; d <= 6; d++) {
                if (top[0] + d <= target)
                    heap.add(new int[]{line[top[0] + d], top[1] + 1});
            }
        }
        return -1;
    }
}
