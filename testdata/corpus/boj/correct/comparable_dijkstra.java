import java.util.*;

class State implements Comparable<State> {
    int square, cost;

    State(int square, int cost) {
        this.square = square;
        this.cost = cost;
    }

    @Override
    public int compareTo(State o) {
        return cost - o.cost;
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int count = in.nextInt() + in.nextInt();
        Map<Integer, Integer> links = new TreeMap<>();
        for (int i = 0; i < count; i++) links.put(in.nextInt(), in.nextInt());
        boolean[] done = new boolean[101];
        PriorityQueue<State> pq = new PriorityQueue<>();
        pq.add(new State(1, 0));
        while (pq.peek().square != 100) {
            State s = pq.poll();
            if (done[s.square]) continue;
            done[s.square] = true;
            if (links.containsKey(s.square)) {
                pq.add(new State(links.get(s.square), s.cost));
            } else {
                for (int d = 1; d <= 6 && s.square + d <= 100; d++) {
                    pq.add(new State(s.square + d, s.cost + 1));
                }
            }
        }
        System.out.println(pq.peek().cost);
    }
}
