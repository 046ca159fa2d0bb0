class Solution {
    public int snakesAndLadders(int[][] board) {
        List<Integer> squares = new ArrayList<>();
        squares.add(0);
        for (int i = board.length - 1, level = 0; i >= 0; i--, level++) {
            List<Integer> row = new ArrayList<>();
            for (int v : board[i]) row.add(v);
            if (level % 2 == 1) Collections.reverse(row);
            squares.addAll(row);
        }

        Integer target = squares.size() - 1;
        Map<Integer, Integer> movesTo = new HashMap<>();
        Deque<Integer> pending = new ArrayDeque<>();
        movesTo.put(1, 0);
        pending.add(1);

        while (!pending.isEmpty()) {
            Integer square = pending.remove();
            if (square == target) {
                return movesTo.get(square);
            }
            for (int die = 1; die <= 6 && square + die <= target; die++) {
                int dest = squares.get(square + die) == -1 ? square + die : squares.get(square + die);
                if (!movesTo.containsKey(dest)) {
                    movesTo.put(dest, movesTo.get(square) + 1);
                    pending.add(dest);
                }
            }
        }
        return -1;
    }
}
