class Solution {
    private int size;

    private int[] findPosition(int square) {
        int rowNumber = (int) Math.ceil((double) square / size);
        int remainder = square % size;
        int column;
        if (remainder == 0) {
            column = size - 1;
        } else if (rowNumber % 2 == 0) {
            column = size - remainder;
        } else {
            column = remainder - 1;
        }
        return new int[] { size - rowNumber, column };
    }

    public int snakesAndLadders(int[][] board) {
        size = board.length;
        final int finish = size * size;
        Map<Integer, Integer> movesTo = new HashMap<>();
        Deque<Integer> pending = new ArrayDeque<>();
        movesTo.put(1, 0);
        pending.add(1);

        while (!pending.isEmpty()) {
            int square = pending.remove();
            // try every face of the die
            for (int face = 1; face <= 6; face++) {
                int landing = square + face;
                if (landing > finish) {
                    break;
                }
                int[] position = findPosition(landing);
                if (board[position[0]][position[1]] != -1) {
                    landing = board[position[0]][position[1]];
                }
                if (!movesTo.containsKey(landing)) {
                    movesTo.put(landing, movesTo.get(square) + 1);
                    pending.add(landing);
                }
            }
        }
        return movesTo.getOrDefault(finish, -1);
    }
}
