import java.util.*;

public class Main {
    static class Square {
        final int number;
        Square link;
        boolean settled;

        Square(int number) {
            this.number = number;
        }

        Square destination() {
            return link == null ? this : link;
        }
    }

    static class Player implements Comparable<Player> {
        final Square square;
        final int rolls;

        Player(Square square, int rolls) {
            this.square = square;
            this.rolls = rolls;
        }

        @Override
        public int compareTo(Player other) {
            if (square.number != other.square.number) {
                return other.square.number - square.number;
            }
            return rolls - other.rolls;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int links = sc.nextInt() + sc.nextInt();
        Square[] board = new Square[101];
        for (int i = 1; i <= 100; i++) board[i] = new Square(i);
        while (links-- > 0) {
            int from = sc.nextInt();
            int to = sc.nextInt();
            board[from].link = board[to];
        }

        PriorityQueue<Player> pq = new PriorityQueue<>();
        pq.add(new Player(board[1], 0));
        while (!pq.isEmpty()) {
            Player p = pq.poll();
            if (p.square.settled) continue;
            p.square.settled = true;
            if (p.square.number == 100) {
                System.out.println(p.rolls);
                return;
            }
            for (int eye = 1; eye <= 6; eye++) {
                int next = p.square.number + eye;
                if (next > 100) break;
                pq.add(new Player(board[next].destination(), p.rolls + 1));
            }
        }
    }
}
