import java.util.*;

public class Solution {
    static class Square {
        final int number;
        int depth = -1;
        Set<Square> neighbours = new LinkedHashSet<>();

        Square(int number) { this.number = number; }
    }

    private static Square[] squares;

    private static void createBoard() {
        squares = new Square[101];
        for (int i = 100; i >= 1; i--) {
            squares[i] = new Square(i);
            for (int j = i + 1; j <= Math.min(100, i + 6); j++) {
                squares[i].neighbours.add(squares[j]);
            }
        }
    }

    private static void redirect(int start, int end) {
        for (int i = start - 1; i > start - 6 && i >= 1; i--) {
            squares[i].neighbours.remove(squares[start]);
            squares[i].neighbours.add(squares[end]);
        }
    }

    private static int search() {
        Queue<Square> pending = new LinkedList<>();
        squares[1].depth = 0;
        pending.add(squares[1]);
        while (!pending.isEmpty()) {
            Square current = pending.remove();
            for (Square next : current.neighbours) {
                if (next.depth < 0) {
                    next.depth = current.depth + 1;
                    pending.add(next);
                }
            }
        }
        return squares[100].depth;
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int testCount = scanner.nextInt();
        while (testCount-- > 0) {
            createBoard();
            for (int kind = 0; kind < 2; kind++) {
                int count = scanner.nextInt();
                for (int i = 0; i < count; i++) {
                    redirect(scanner.nextInt(), scanner.nextInt());
                }
            }
            System.out.println(search());
        }
        scanner.close();
    }
}
