import java.util.*;

class Solution {
    static class Cell {
        int jump = -1;
        int rolls = -1;
        Cell parent;
        int id;
    }

    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        List<Cell> cells = new ArrayList<>();
        boolean backwards = true;
        for (int r = n - 1; r >= 0; r--) {
            for (int c = 0; c < n; c++) {
                Cell cell = new Cell();
                cell.id = cells.size();
                cell.jump = board[r][backwards ? n - 1 - c : c];
                cells.add(cell);
            }
            backwards = !backwards;
        }
        Queue<Cell> q = new LinkedList<>();
        cells.get(0).rolls = 0;
        q.offer(cells.get(0));
        while (!q.isEmpty()) {
            Cell cur = q.poll();
            if (cur.id == n * n - 1) return cur.rolls;
            for (int d = 1; d <= 6 && cur.id + d < n * n; d++) {
                Cell land = cells.get(cur.id + d);
                Cell dest = land.jump == -1 ? land : cells.get(land.jump - 1);
                if (land.rolls >= 0) continue;
                dest.rolls = cur.rolls + 1;
                dest.parent = cur;
                q.offer(dest);
            }
        }
        return -1;
    }
}
