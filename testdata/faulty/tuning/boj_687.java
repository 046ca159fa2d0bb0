import java.util.*;

class Cell {
    int number;
    int rolls = 9999;
    Cell link;
    List<Cell> reach = new ArrayList<>();

    Cell(int number) { this.number = number; }

    Cell land() { return link == null ? this : link; }

    void update(int r) {
        if (r >= rolls) return;
        rolls = r;
        for (Cell c : reach) c.land().update(r + 1);
    }
}

class Game {
    Cell[] cells = new Cell[101];

    Game() {
        for (int i = 100; i >= 1; i--) {
            cells[i] = new Cell(i);
            for (int d = 6; d >= 1; d--)
                if (i + d <= 100) cells[i].reach.add(cells[i + d]);
        }
    }
    void addLadder(int bottom, int top) { cells[bottom].link = cells[top]; }
    void addSnake(int tail, int head) { cells[head].link = cells[tail]; }

    int play() {
        cells[1].update(1);
        return cells[100].rolls;
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Game game = new Game();
        int ladders = in.nextInt();
        int snakes = in.nextInt();
        for (int i = 0; i < ladders; i++) game.addLadder(in.nextInt(), in.nextInt());
        for (int i = 0; i < snakes; i++) game.addSnake(in.nextInt(), in.nextInt());
        System.out.print(game.play());
    }
}
