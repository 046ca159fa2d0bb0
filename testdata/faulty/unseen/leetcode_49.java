class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        Integer target = n * n;
        HashMap<Integer, Integer> cells = new HashMap<>();
        int label = 1;
        boolean ltr = true;
        for (int r = n - 1; r >= 0; r--) {
            for (int c = 0; c < n; c++) {
                cells.put(label++, board[r][ltr ? c : n - 1 - c]);
            }
            ltr = !ltr;
        }

        Map<Integer, Integer> stepsTo = new HashMap<>();
        LinkedList<Integer> todo = new LinkedList<>();
        todo.offer(1);
        stepsTo.put(1, 0);

        while (!todo.isEmpty()) {
            Integer curr = todo.poll();
            if (curr == target) {
                return stepsTo.get(curr);
            }
            for (int i = curr + 1; i <= Math.min(curr + 6, target); i++) {
                int dest = cells.get(i) == -1 ? i : cells.get(i);
                if (!stepsTo.containsKey(dest)) {
                    stepsTo.put(dest, stepsTo.get(curr) + 1);
                    todo.offer(dest);
                }
            }
        }
        return -1;
    }
}
