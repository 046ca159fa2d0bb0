class Solution {
    static class Token {
        int square;
        int throwsUsed;
        Token parent;

        Token(int square, int throwsUsed, Token parent) {
            this.square = square;
            this.throwsUsed = throwsUsed;
            this.parent = parent;
        }
    }

    Map<Integer, Integer> ladders;
    Map<Integer, Integer> snakes;

    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        ladders = new HashMap<>();
        snakes = new HashMap<>();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (board[r][c] == -1) continue;
                int floor = n - 1 - r;
                int label = floor * n + (floor % 2 == 0 ? c + 1 : n - c);
                if (board[r][c] >= label) ladders.put(label, board[r][c]);
                else snakes.put(label, board[r][c]);
            }
        }

        BitSet reached = new BitSet();
        LinkedList<Token> tokens = new LinkedList<>();
        tokens.add(new Token(1, 0, null));
        reached.set(1);
        while (tokens.size() != 0) {
            Token t = tokens.poll();
            for (int face = 6; face >= 1; face--) {
                int s = t.square + face;
                if (s > n * n) continue;
                if (snakes.containsKey(s)) continue;
                s = ladders.getOrDefault(s, s);
                if (s == n * n) return t.throwsUsed + 1;
                if (!reached.get(s)) {
                    reached.set(s);
                    tokens.add(new Token(s, t.throwsUsed + 1, t));
                }
            }
        }
        return -1;
    }

    void printPath(Token t) {
        if (t == null) return;
        printPath(t.parent);
        System.out.print(t.square + " ");
    }
}
