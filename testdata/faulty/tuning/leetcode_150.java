class Solution {
    int size;

    private int valueAt(int[][] b, int num) {
        int r = (num - 1) / size;
        int c = (num - 1) % size;
        if (r % 2 != 0) c = size - 1 - c;
        return b[size - 1 - r][c];
    }

    public int snakesAndLadders(int[][] board) {
        size = board.length;
        int end = size * size;
        Map<Integer, Integer> steps = new HashMap<>();
        Deque<Integer> dq = new ArrayDeque<>();
        dq.offer(1);
        steps.put(1, 0);
        while (!dq.isEmpty()) {
            int cur = dq.poll();
            int far = Math.min(cur + 6, end);
            List<Integer> options = new ArrayList<>();
            for (int s = cur + 1; s <= far; s++) {
                int v = valueAt(board, s);
                if (v != -1) {
                    options.add(v);
                } else if (s == far) {
                    options.add(s);
                }
            }
            for (int o : options) {
                if (steps.containsKey(o)) continue;
                steps.put(o, steps.get(cur) + 1);
                dq.offer(o);
            }
        }
        return steps.getOrDefault(end, -1);
    }
}
