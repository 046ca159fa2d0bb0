import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Queue;

class Solution {
    public int snakesAndLadders(int[][] board) {
        Map<Integer, Integer> portals = new HashMap<>();
        Integer lastSquare = 0;
        int column = 0;
        int direction = 1;
        for (int row = board.length - 1; row >= 0; row--) {
            while (column >= 0 && column < board.length) {
                lastSquare++;
                if (board[row][column] != -1) {
                    portals.put(lastSquare, board[row][column]);
                }
                column += direction;
            }
            direction = -direction;
            column += direction;
        }

        Map<Integer, Integer> movesTo = new HashMap<>();
        Queue<Integer> pending = new LinkedList<>();
        movesTo.put(1, 0);
        pending.offer(1);
        while (!pending.isEmpty()) {
            Integer current = pending.poll();
            if (current == lastSquare) {
                return movesTo.get(current);
            }
            for (int dice = 1; dice <= 6 && current + dice <= lastSquare; dice++) {
                Integer destination = portals.getOrDefault(current + dice, current + dice);
                if (!movesTo.containsKey(destination)) {
                    movesTo.put(destination, movesTo.get(current) + 1);
                    pending.offer(destination);
                }
            }
        }
        return -1;
    }
}
