import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

public class Main {

    static class Cell {
        final int number;
        Cell link;
        boolean settled;

        Cell(int number) {
            this.number = number;
        }

        Cell arrive() {
            return link == null ? this : link;
        }
    }

    static class Player implements Comparable<Player> {
        final Cell cell;
        final int rolls;

        Player(Cell cell, int rolls) {
            this.cell = cell;
            this.rolls = rolls;
        }

        @Override
        public int compareTo(Player o) {
            if (cell.number != o.cell.number) {
                return o.cell.number - cell.number;
            }
            return rolls - o.rolls;
        }
    }

    private static final int GOAL = 100;
    private static final Cell[] cells = new Cell[GOAL + 1];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int total = Integer.parseInt(st.nextToken()) + Integer.parseInt(st.nextToken());

        for (int i = 1; i <= GOAL; i++) {
            cells[i] = new Cell(i);
        }
        while (total-- > 0) {
            st = new StringTokenizer(br.readLine());
            int from = Integer.parseInt(st.nextToken());
            int to = Integer.parseInt(st.nextToken());
            cells[from].link = cells[to];
        }
        System.out.println(play());
    }

    private static int play() {
        PriorityQueue<Player> pq = new PriorityQueue<>();
        pq.offer(new Player(cells[1], 0));

        while (!pq.isEmpty()) {
            Player p = pq.poll();
            if (p.cell.number == GOAL) {
                return p.rolls;
            }
            if (p.cell.settled) {
                continue;
            }
            p.cell.settled = true;

            for (int eye = 1; eye <= 6 && p.cell.number + eye <= GOAL; eye++) {
                pq.offer(new Player(cells[p.cell.number + eye].arrive(), p.rolls + 1));
            }
        }
        return -1;
    }
}
