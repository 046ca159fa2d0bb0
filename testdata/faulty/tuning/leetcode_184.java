class Solution {
    public int snakesAndLadders(int[][] board) {
        Map<Integer, Integer> shortcuts = new HashMap<>();
        int label = 0;
        boolean l2r = true;
        for (int i = board.length - 1; i >= 0; i--, l2r = !l2r) {
            for (int j = 0; j < board.length; j++) {
                label++;
                int val = board[i][l2r ? j : board.length - 1 - j];
                if (val != -1) shortcuts.put(label, val);
            }
        }
        Integer target = label;

        Deque<Integer> todo = new ArrayDeque<>();
        Set<Integer> seen = new HashSet<>();
        todo.offer(1);
        seen.add(1);
        int moves = 0;
        while (!todo.isEmpty()) {
            for (int sz = todo.size(); sz > 0; sz--) {
                Integer curr = todo.poll();
                if (curr == target) return moves;
                for (int die = 1; die <= 6 && curr + die <= target; die++) {
                    int dest = curr + die;
                    Set<Integer> used = new HashSet<>();
                    while (shortcuts.containsKey(dest) && used.add(dest)) {
                        dest = shortcuts.get(dest);
                    }
                    if (seen.add(dest)) todo.offer(dest);
                }
            }
            moves++;
            // System.out.println(moves + " " + todo);
        }
        return -1;
    }
}
