import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.PriorityQueue;

public class Main {

    private static final int GOAL = 100;

    private static class State implements Comparable<State> {
        final int position;
        final int rolls;

        State(int position, int rolls) {
            this.position = position;
            this.rolls = rolls;
        }

        int score() {
            return rolls + (GOAL - position + 5) / 6;
        }

        @Override
        public int compareTo(State other) {
            return Integer.compare(score(), other.score());
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String[] head = reader.readLine().split(" ");
        int count = Integer.parseInt(head[0]) + Integer.parseInt(head[1]);
        int[] link = new int[GOAL + 1];
        for (int i = 0; i < count; i++) {
            String[] row = reader.readLine().split(" ");
            link[Integer.parseInt(row[0])] = Integer.parseInt(row[1]);
        }
        System.out.println(play(link));
    }

    private static int play(int[] link) {
        int[] best = new int[GOAL + 1];
        Arrays.fill(best, Integer.MAX_VALUE);
        best[1] = 0;
        PriorityQueue<State> open = new PriorityQueue<>();
        open.add(new State(1, 0));
        while (!open.isEmpty()) {
            State state = open.poll();
            if (state.position == GOAL) {
                return state.rolls;
            }
            for (int eye = 1; eye <= 6 && state.position + eye <= GOAL; eye++) {
                int next = state.position + eye;
                if (link[next] > 0) {
                    next = link[next];
                }
                if (state.rolls + 1 < best[next]) {
                    best[next] = state.rolls + 1;
                    open.add(new State(next, best[next]));
                }
            }
        }
        return -1;
    }
}
