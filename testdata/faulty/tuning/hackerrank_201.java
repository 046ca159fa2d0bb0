import java.io.*;
import java.util.*;

public class Solution {

    static class Cell {
        int number;
        int rolls = -1;
        Cell link;

        Cell(int number) {
            this.number = number;
        }
    }

    static int search(Cell[] cells) {
        Deque<Cell> pending = new ArrayDeque<>();
        cells[1].rolls = 0;
        pending.push(cells[1]);
        while (!pending.isEmpty()) {
            Cell current = pending.poll();
            for (int face = 1; face <= 6 && current.number + face <= 100; face++) {
                Cell next = cells[current.number + face];
                if (next.link != null) {
                    next = next.link;
                }
                if (next.rolls == -1) {
                    next.rolls = current.rolls + 1;
                    pending.push(next);
                }
            }
        }
        return cells[100].rolls;
    }

    public static void main(String[] args) {
        /* Enter your code here. Read input from STDIN. Print output to STDOUT. Your class should be named Solution. */
        Scanner in = new Scanner(System.in);
        int t = in.nextInt();
        for (int a0 = 0; a0 < t; a0++) {
            Cell[] cells = new Cell[101];
            for (int i = 1; i <= 100; i++) {
                cells[i] = new Cell(i);
            }
            for (int part = 0; part < 2; part++) {
                int count = in.nextInt();
                for (int i = 0; i < count; i++) {
                    int from = in.nextInt();
                    int to = in.nextInt();
                    cells[from].link = cells[to];
                }
            }
            System.out.println(search(cells));
        }
    }
}
