import java.io.*;
import java.util.*;

public class Main {
    private static final int GOAL = 100;

    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        int total = in.nextInt() + in.nextInt();
        Map<Integer, Integer> links = new HashMap<>();
        while (total-- > 0) {
            links.put(in.nextInt(), in.nextInt());
        }

        int[] cost = new int[GOAL + 1];
        Arrays.fill(cost, Integer.MAX_VALUE);
        cost[1] = 0;
        TreeSet<Integer> open = new TreeSet<>((a, b) -> cost[a] - cost[b]);
        open.add(1);

        while (!open.isEmpty()) {
            int here = open.pollFirst();
            for (int cell = Math.min(GOAL, here + 6); cell > here; cell--) {
                int there = links.getOrDefault(cell, cell);
                if (cost[here] + 1 < cost[there]) {
                    cost[there] = cost[here] + 1;
                    open.add(there);
                }
            }
        }
        System.out.println(cost[GOAL]);
    }
}
