import java.util.ArrayDeque;
import java.util.Scanner;

public class Solution {

    static class Cell {
        Cell leadsTo = this;
        int number;
        int throwsNeeded = -1;
    }

    static void readLinks(Scanner in, Cell[] cells) {
        int howMany = in.nextInt();
        for (int i = 0; i < howMany; i++) {
            String[] ends = in.nextLine().split(" ");
            cells[Integer.parseInt(ends[0])].leadsTo = cells[Integer.parseInt(ends[1])];
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int games = in.nextInt();
        for (int g = 0; g < games; g++) {
            Cell[] cells = new Cell[101];
            for (int i = 1; i <= 100; i++) {
                cells[i] = new Cell();
                cells[i].number = i;
            }
            readLinks(in, cells);
            readLinks(in, cells);

            ArrayDeque<Cell> todo = new ArrayDeque<>();
            cells[1].throwsNeeded = 0;
            todo.add(cells[1]);
            while (!todo.isEmpty()) {
                Cell c = todo.remove();
                for (int pips = 1; pips <= 6 && c.number + pips <= 100; pips++) {
                    Cell other = cells[c.number + pips].leadsTo;
                    if (other.throwsNeeded < 0) {
                        other.throwsNeeded = c.throwsNeeded + 1;
                        todo.add(other);
                    }
                }
            }
            System.out.println(cells[100].throwsNeeded);
        }
    }
}
