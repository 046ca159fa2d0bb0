import java.util.*;

public class Main {

    static final int GOAL = 100;

    static class Piece implements Comparable<Piece> {
        final int square;
        final int rolled;

        Piece(int square, int rolled) {
            this.square = square;
            this.rolled = rolled;
        }

        int score() {
            return rolled + (GOAL - square + 5) / 6;
        }

        @Override
        public int compareTo(Piece o) {
            return Integer.compare(score(), o.score());
        }

        @Override
        public String toString() {
            return "Piece[" + square + ", " + rolled + "]";
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int total = sc.nextInt() + sc.nextInt();
        Map<Integer, Integer> events = new HashMap<>();
        while (total-- > 0) events.put(sc.nextInt(), sc.nextInt());
        System.out.println(aStar(events));
    }

    static int aStar(Map<Integer, Integer> events) {
        int[] g = new int[GOAL + 1];
        Arrays.fill(g, 987654321);
        g[1] = 0;
        PriorityQueue<Piece> open = new PriorityQueue<>();
        open.add(new Piece(1, 0));

        while (!open.isEmpty()) {
            Piece p = open.poll();
            if (p.square == GOAL) return p.rolled;
            for (int eye = 1; eye <= 6 && p.square + eye <= GOAL; eye++) {
                int to = events.getOrDefault(p.square + eye, p.square + eye);
                if (p.rolled + 1 < g[to]) {
                    g[to] = p.rolled + 1;
                    open.add(new Piece(to, g[to]));
                }
            }
        }
        return -1;
    }
}
