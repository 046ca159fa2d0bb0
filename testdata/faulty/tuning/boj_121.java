import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;

public class Main {

    private static final int GOAL = 100;
    private static final Map<Integer, Integer> events = new HashMap<>();

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] nm = in.readLine().split(" ");
        int total = Integer.parseInt(nm[0]) + Integer.parseInt(nm[1]);
        while (total-- > 0) {
            String[] pair = in.readLine().split(" ");
            events.put(Integer.parseInt(pair[0]), Integer.parseInt(pair[1]));
        }
        System.out.println(play());
    }

    private static int play() {
        boolean[] used = new boolean[GOAL + 1];
        ArrayDeque<Integer> q = new ArrayDeque<>();
        q.add(1);
        used[1] = true;

        for (int turn = 0; !q.isEmpty(); turn++) {
            int size = q.size();
            while (size-- > 0) {
                int here = q.poll();
                if (here == GOAL) {
                    return turn;
                }
                for (int there = here + 1; there <= Math.min(here + 6, GOAL); there++) {
                    if (events.containsKey(there)) {
                        q.add(events.get(there));
                    } else if (!used[there]) {
                        used[there] = true;
                        q.add(there);
                    }
                }
            }
        }
        return 0;
    }
}
