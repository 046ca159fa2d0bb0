import java.util.Scanner;

class Cell {
    private final int number;
    Cell link;
    boolean occupied;
    boolean pending;

    Cell(int number) { this.number = number; }

    int getNumber() { return number; }

    void land() {
        if (link != null) {
            link.occupied = true;
            return;
        }
        pending = true;
    }

    void commit() {
        occupied = occupied || pending;
        pending = false;
    }
}

class Game {
    private static final int LAST = 100;
    private final Cell[] cells = new Cell[LAST + 1];

    Game() {
        for (int i = 0; i <= LAST; i++) cells[i] = new Cell(i);
        cells[1].occupied = true;
    }

    void connect(int from, int to) { cells[from].link = cells[to]; }

    boolean isFinished() { return cells[LAST].occupied; }

    /** 한 턴을 진행한다. */
    void playTurn() {
        for (Cell cell : cells) {
            if (!cell.occupied) continue;
            int limit = Math.min(LAST, cell.getNumber() + 6);
            for (int n = cell.getNumber() + 1; n <= limit; n++) {
                cells[n].land();
            }
        }
        for (Cell cell : cells) cell.commit();
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int total = scanner.nextInt() + scanner.nextInt();
        Game game = new Game();
        while (total-- > 0) game.connect(scanner.nextInt(), scanner.nextInt());

        int turn = 0;
        while (!game.isFinished()) {
            game.playTurn();
            turn++;
        }
        System.out.println(turn);
    }
}
