class Solution {
    record State(int square, int throwsUsed) {}

    public int snakesAndLadders(int[][] board) {
        int target = board.length * board.length;
        boolean[] explored = new boolean[target + 1];
        Deque<State> states = new ArrayDeque<>();
        states.addLast(new State(1, 0));

        while (!states.isEmpty()) {
            State s = states.removeFirst();
            if (s.square() == target)
                return s.throwsUsed();
            explored[s.square()] = true;

            for (int face = 1; face <= 6 && s.square() + face <= target; face++) {
                int to = resolve(board, s.square() + face);
                if (!explored[to])
                    states.addLast(new State(to, s.throwsUsed() + 1));
            }
        }
        return -1;
    }

    int resolve(int[][] board, int square) {
        int n = board.length;
        int q = (square - 1) / n, r = (square - 1) % n;
        int value = board[n - q - 1][q % 2 == 1 ? n - r - 1 : r];
        return value == -1 ? square : value;
    }
}
