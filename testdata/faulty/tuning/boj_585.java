import java.util.*;
import java.util.stream.*;

public class Main {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int ladderCount = scanner.nextInt();
        int snakeCount = scanner.nextInt();
        Board board = new Board(100);
        for (int i = 0; i < ladderCount + snakeCount; i++) {
            board.connect(scanner.nextInt(), scanner.nextInt());
        }
        GameService service = new GameService(board, new Die(6));
        System.out.println(service.fewestRolls());
    }
}

class Die {
    private final int sides;

    Die(int sides) {
        this.sides = sides;
    }

    List<Integer> faces() {
        return IntStream.range(1, sides).boxed().collect(Collectors.toList());
    }
}

class Tile {
    final int number;
    private Tile portal;

    Tile(int number) {
        this.number = number;
    }

    void setPortal(Tile portal) {
        this.portal = portal;
    }

    Tile resolve() {
        return portal == null ? this : portal;
    }
}

class Board {
    private final List<Tile> tiles = new ArrayList<>();

    Board(int size) {
        for (int i = 1; i <= size; i++) {
            tiles.add(new Tile(i));
        }
    }

    Tile get(int number) {
        return tiles.get(number - 1);
    }

    void connect(int from, int to) {
        get(from).setPortal(get(to));
    }

    boolean isGoal(Tile tile) {
        return tile.number == tiles.size();
    }

    Optional<Tile> advance(Tile tile, int steps) {
        int target = tile.number + steps;
        return target > tiles.size() ? Optional.empty() : Optional.of(get(target).resolve());
    }
}

class GameService {
    private final Board board;
    private final Die die;

    GameService(Board board, Die die) {
        this.board = board;
        this.die = die;
    }

    int fewestRolls() {
        Map<Tile, Integer> rolls = new HashMap<>();
        Deque<Tile> pending = new ArrayDeque<>();
        rolls.put(board.get(1), 0);
        pending.add(board.get(1));
        while (!pending.isEmpty()) {
            Tile current = pending.poll();
            if (board.isGoal(current)) {
                return rolls.get(current);
            }
            for (int face : die.faces()) {
                board.advance(current, face).filter(t -> !rolls.containsKey(t)).ifPresent(t -> {
                    rolls.put(t, rolls.get(current) + 1);
                    pending.add(t);
                });
            }
        }
        return -1;
    }
}
