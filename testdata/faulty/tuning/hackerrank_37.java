import java.io.*;
import java.util.*;

public class Solution {
    static class Cell {
        Cell exit = this;
        Cell parent;
        boolean discovered;
        final List<Cell> reachable = new ArrayList<>();
    }

    static StreamTokenizer tok = new StreamTokenizer(new BufferedInputStream(System.in));

    static int read() throws IOException {
        tok.nextToken();
        return (int) tok.nval;
    }

    static int solveBoard() throws IOException {
        Cell[] cells = new Cell[101];
        for (int i = 1; i <= 100; i++) cells[i] = new Cell();
        for (int l = read(); l > 0; l--) cells[read()].exit = cells[read()];
        for (int s = read(); s > 0; s--) cells[read()].exit = cells[read()];

        for (int i = 1; i < 100; i++) {
            int far = Math.min(i + 6, 101);
            for (int j = i + 1; j < far; j++) cells[i].reachable.add(cells[j].exit);
        }

        Deque<Cell> open = new ArrayDeque<>();
        open.add(cells[1]);
        cells[1].discovered = true;
        while (!open.isEmpty()) {
            Cell c = open.remove();
            for (Cell d : c.reachable) {
                if (d.discovered) continue;
                d.discovered = true;
                d.parent = c;
                open.add(d);
            }
        }
        if (!cells[100].discovered) return -1;

        List<Cell> path = new ArrayList<>();
        for (Cell c = cells[100]; c != null; c = c.parent) path.add(c);
        return path.size();
    }

    public static void main(String[] args) throws IOException {
        for (int t = read(); t > 0; t--) System.out.println(solveBoard());
    }
}
