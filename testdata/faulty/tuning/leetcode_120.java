import java.util.*;

class Solution {
    class State implements Comparable<State> {
        int square, g, h;

        State(int square, int g) {
            this.square = square;
            this.g = g;
            this.h = (goal - square + 5) / 6;
        }

        @Override
        public int compareTo(State o) {
            if (g + h != o.g + o.h) return (g + h) - (o.g + o.h);
            return o.square - square;
        }
    }

    int goal;
    Map<Integer, Integer> shortcuts = new HashMap<>();

    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        goal = n * n;
        int r = n - 1, c = 0, dir = 1;
        for (int label = 1; label <= goal; label++) {
            if (board[r][c] != -1) shortcuts.put(label, board[r][c]);
            if (c + dir == n || c + dir < 0) {
                dir = -dir;
                r--;
            } else c += dir;
        }

        Map<Integer, Integer> gScore = new HashMap<>();
        PriorityQueue<State> open = new PriorityQueue<>();
        // Set<Integer> closed = new HashSet<>();
        open.add(new State(1, 0));
        gScore.put(1, 0);
        while (open.size() != 0) {
            State s = open.poll();
            if (s.square == goal) return s.g;
            for (int i = s.square + 1; i <= Math.min(goal, s.square + 6); i++) {
                int to = shortcuts.getOrDefault(i, i);
                if (s.g + 1 < gScore.getOrDefault(to, 9999)) {
                    gScore.put(to, s.g + 1);
                    open.add(new State(to, s.g + 1));
                }
            }
        }
        return -1;
    }
}
