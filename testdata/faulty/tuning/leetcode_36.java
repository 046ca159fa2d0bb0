class Solution {
    private static final int USED = 0;

    record State(int cell, int throwsMade) {}

    public int snakesAndLadders(int[][] board) {
        final int side = board.length;
        final int target = side * side;
        int[] path = new int[target + 1];
        int idx = 1;
        for (int r = 0; r < side; r++)
            for (int c = 0; c < side; c++)
                path[idx++] = board[side - 1 - r][r % 2 == 0 ? c : side - 1 - c];

        var states = new ArrayDeque<State>();
        states.add(new State(1, 0));
        while (!states.isEmpty()) {
            State s = states.poll();
            if (s.cell() == target)
                return s.throwsMade();
            if (path[s.cell()] == USED)
                continue;
            path[s.cell()] = USED;

            for (int to = s.cell() + 1; to <= Math.min(target, s.cell() + 6); to++) {
                if (path[to] == USED)
                    continue;
                states.add(new State(path[to] == -1 ? to : path[to], s.throwsMade() + 1));
            }
        }
        return -1;
    }
}
