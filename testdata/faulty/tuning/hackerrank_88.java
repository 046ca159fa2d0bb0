import java.io.*;
import java.util.*;

class Result {

    static class Cell {
        int id;
        Cell parent;
        Cell goesTo = this;
        boolean explored, inQueue;
        Cell(int id) { this.id = id; }
        public String toString() { return "[" + id + "]"; }
    }

    public static int quickestWayUp(List<List<Integer>> ladders, List<List<Integer>> snakes) {
        Cell[] cells = new Cell[101];
        for (int i = 1; i <= 100; i++) cells[i] = new Cell(i);
        for (List<Integer> l : ladders) cells[l.get(0)].goesTo = cells[l.get(1)];
        for (List<Integer> s : snakes) cells[s.get(0)].goesTo = cells[s.get(1)];

        LinkedList<Cell> todo = new LinkedList<>();
        todo.add(cells[1]);
        while (!todo.isEmpty()) {
            Cell c = todo.removeFirst();
            c.explored = true;
            for (int r = 6; r > 0; r--) {
                if (c.id + r > 100) continue;
                Cell n = cells[c.id + r].goesTo;
                if (n.explored) continue;
                n.parent = c;
                if (!n.inQueue) {
                    n.inQueue = true;
                    todo.addLast(n);
                }
            }
        }
        if (!cells[100].explored) return -1;
        int rolls = 0;
        for (Cell c = cells[100]; c.id != 1; c = c.parent) {
            // System.err.print(c);
            rolls++;
        }
        return rolls;
    }
}

public class Solution {
    static List<List<Integer>> readPairs(Scanner sc) {
        List<List<Integer>> res = new ArrayList<>();
        for (int k = sc.nextInt(); k > 0; k--) res.add(Arrays.asList(sc.nextInt(), sc.nextInt()));
        return res;
    }

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        BufferedWriter bufferedWriter = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));
        int t = sc.nextInt();
        for (int tItr = 0; tItr < t; tItr++) {
            List<List<Integer>> ladders = readPairs(sc);
            List<List<Integer>> snakes = readPairs(sc);
            bufferedWriter.write(String.valueOf(Result.quickestWayUp(ladders, snakes)));
            bufferedWriter.newLine();
        }
        bufferedWriter.close();
    }
}
