class Solution {
    private final Map<Integer, Integer> portals = new HashMap<>();
    private Boolean[][] cache;
    private int target;

    public int snakesAndLadders(int[][] board) {
        final int n = board.length;
        target = n * n;

        int number = 1;
        for (int row = n - 1; row >= 0; row--) {
            boolean leftToRight = (n - row) % 2 == 1;
            for (int k = 0; k < n; k++, number++) {
                int value = board[row][leftToRight ? k : n - k - 1];
                if (value != -1) {
                    portals.put(number, value);
                }
            }
        }

        int maxRolls = (int) Math.ceil((target - 1) / 6.0);
        cache = new Boolean[target + 1][maxRolls + 1];
        for (int rolls = 1; rolls <= maxRolls; rolls++) {
            if (canFinish(1, rolls)) {
                return rolls;
            }
        }
        return -1;
    }

    /** Whether the last square can be reached with at most rollsLeft rolls. */
    private boolean canFinish(int square, int rollsLeft) {
        if (square == target) return true;
        if (rollsLeft == 0) return false;
        if (cache[square][rollsLeft] != null) return cache[square][rollsLeft];

        boolean ok = false;
        for (int s = square + 1; s <= Math.min(target, square + 6) && !ok; s++) {
            ok = canFinish(portals.getOrDefault(s, s), rollsLeft - 1);
        }
        return cache[square][rollsLeft] = ok;
    }
}
