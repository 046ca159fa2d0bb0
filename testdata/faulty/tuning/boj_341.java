import java.util.*;

abstract class Square {
    final int number;
    Square(int number) { this.number = number; }
    int destination() { return number; }
    boolean isSafe() { return true; }
}

class PlainSquare extends Square {
    PlainSquare(int number) { super(number); }
}

class JumpSquare extends Square {
    private final int end;
    JumpSquare(int number, int end) { super(number); this.end = end; }
    @Override int destination() { return end; }
    @Override boolean isSafe() { return end > number; }
}

class Player {
    private final int position, turn;
    Player(int position, int turn) { this.position = position; this.turn = turn; }
    int getPosition() { return position; }
    int getTurn() { return turn; }
    boolean canFinish() { return 100 - position < 6; }
}

class Game {
    private final Square[] squares = new Square[101];

    Game() {
        for (int i = 1; i <= 100; i++) squares[i] = new PlainSquare(i);
    }

    void place(Square s) { squares[s.number] = s; }

    int play() {
        Queue<Player> players = new LinkedList<>();
        Set<Integer> history = new HashSet<>();
        players.add(new Player(1, 1));
        while (true) {
            Player p = players.remove();
            if (p.canFinish()) return p.getTurn();
            for (int dice = 1; dice <= 6; dice++) {
                Square s = squares[p.getPosition() + dice];
                if (!s.isSafe()) continue;
                if (history.add(s.destination())) {
                    players.add(new Player(s.destination(), p.getTurn() + 1));
                }
            }
        }
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Game game = new Game();
        int count = sc.nextInt() + sc.nextInt();
        for (int i = 0; i < count; i++) game.place(new JumpSquare(sc.nextInt(), sc.nextInt()));
        System.out.println(game.play());
    }
}
