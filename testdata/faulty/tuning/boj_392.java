import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Scanner;

public class Main {

    enum Type { NORMAL, LADDER, SNAKE }

    static class Square {
        private Type type = Type.NORMAL;
        private int target;
        private int turn = -1;

        public Type getType() { return type; }
        public void setType(Type type) { this.type = type; }
        public int getTarget() { return target; }
        public void setTarget(int target) { this.target = target; }
        public int getTurn() { return turn; }
        public void setTurn(int turn) { this.turn = turn; }
        public boolean isVisited() { return turn >= 0; }
    }

    private final Square[] squares = new Square[101];

    Main() {
        for (int i = 0; i < squares.length; i++) {
            squares[i] = new Square();
        }
    }

    private void load(Scanner scanner, int count, Type type) {
        for (int i = 0; i < count; i++) {
            Square square = squares[scanner.nextInt()];
            square.setType(type);
            square.setTarget(scanner.nextInt());
        }
    }

    /**
     * 게임을 진행한다.
     *
     * @return 주사위를 굴린 횟수
     */
    private int play() {
        Deque<Integer> deque = new ArrayDeque<>();
        deque.addLast(1);
        squares[1].setTurn(0);

        while (!deque.isEmpty()) {
            int position = deque.removeFirst();
            if (position == 100) {
                break;
            }
            for (int dice = 1; dice <= 6; dice++) {
                int next = position + dice;
                if (next > squares.length) {
                    continue;
                }
                switch (squares[next].getType()) {
                    case SNAKE:
                        continue;
                    case LADDER:
                        next = squares[next].getTarget();
                        break;
                    default:
                        break;
                }
                if (!squares[next].isVisited()) {
                    squares[next].setTurn(squares[position].getTurn() + 1);
                    deque.addLast(next);
                }
            }
        }
        return squares[100].getTurn();
    }

    public static void main(String[] args) {
        try (Scanner scanner = new Scanner(System.in)) {
            int n = scanner.nextInt();
            int m = scanner.nextInt();
            Main game = new Main();
            game.load(scanner, n, Type.LADDER);
            game.load(scanner, m, Type.SNAKE);
            System.out.println(game.play());
        }
    }
}
