import java.util.*;

public class Solution {

    static class Cell {
        Cell leadsTo = this;
        final int id;
        int moves = -1;

        Cell(int id) { this.id = id; }
    }

    static void readLinks(Scanner scan, Cell[] cells) {
        for (int left = scan.nextInt(); left > 0; left--) {
            Cell from = cells[scan.nextInt()];
            from.leadsTo = cells[scan.nextInt()];
        }
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int tests = scan.nextInt();
        for (int tc = 0; tc < tests; tc++) {
            Cell[] cells = new Cell[101];
            for (int i = 1; i <= 100; i++) cells[i] = new Cell(i);
            readLinks(scan, cells); // ladders
            readLinks(scan, cells); // snakes

            Deque<Cell> todo = new ArrayDeque<>();
            cells[1].moves = 0;
            todo.push(cells[1]);
            while (!todo.isEmpty()) {
                Cell c = todo.pop();
                for (int i = c.id + 1; i <= 100 && i <= c.id + 6; i++) {
                    Cell other = cells[i].leadsTo;
                    if (other.moves < 0) {
                        other.moves = c.moves + 1;
                        todo.push(other);
                    }
                }
            }
            System.out.println(cells[100].moves);
        }
    }
}
