import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

class Cell {
    int best = Integer.MAX_VALUE;
    Cell shortcut;
    final List<Cell> ahead = new ArrayList<>();

    void arrive(int rolls) {
        if (rolls >= best) {
            return;
        }
        best = rolls;
        if (shortcut != null) {
            shortcut.arrive(rolls);
        }
        for (Cell cell : ahead) {
            cell.arrive(rolls + 1);
        }
    }
}

class Board {
    private final Cell[] cells = new Cell[101];

    Board() {
        for (int i = 100; i >= 1; i--) {
            cells[i] = new Cell();
            for (int eye = 6; eye >= 1; eye--) {
                if (i + eye <= 100) {
                    cells[i].ahead.add(cells[i + eye]);
                }
            }
        }
    }

    void connect(int from, int to) {
        cells[from].shortcut = cells[to];
    }

    int play() {
        cells[1].arrive(0);
        return cells[100].best;
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int count = in.nextInt() + in.nextInt();
        Board board = new Board();
        while (count-- > 0) {
            board.connect(in.nextInt(), in.nextInt());
        }
        System.out.println(board.play());
    }
}
