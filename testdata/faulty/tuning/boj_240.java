import java.util.Scanner;

class Square {
    private final int number;
    private Square shortcut;
    private int rolls = Integer.MAX_VALUE;

    Square(int number) {
        this.number = number;
    }

    void connect(Square target) {
        shortcut = target;
    }

    int getRolls() {
        return rolls;
    }

    void arrive(Board board, int used) {
        if (used >= rolls) {
            return;
        }
        rolls = used;
        if (shortcut != null) {
            shortcut.arrive(board, used + 1);
            return;
        }
        for (int pips = 6; pips >= 1; pips--) {
            if (board.contains(number + pips)) {
                board.at(number + pips).arrive(board, used + 1);
            }
        }
    }
}

class Board {
    static final int SIZE = 100;
    private final Square[] squares = new Square[SIZE];

    Board() {
        for (int i = 0; i < SIZE; i++) {
            squares[i] = new Square(i + 1);
        }
    }

    boolean contains(int number) {
        return number <= SIZE;
    }

    Square at(int number) {
        return squares[number - 1];
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        Board board = new Board();
        int total = scanner.nextInt() + scanner.nextInt();
        while (total-- > 0) {
            Square from = board.at(scanner.nextInt());
            from.connect(board.at(scanner.nextInt()));
        }
        board.at(1).arrive(board, 0);
        System.out.println(board.at(Board.SIZE).getRolls());
    }
}
