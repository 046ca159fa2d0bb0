import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int total = sc.nextInt() + sc.nextInt();
        Map<Integer, Integer> portal = new HashMap<>();
        while (total-- > 0) {
            portal.put(sc.nextInt(), sc.nextInt());
        }

        int[] cost = new int[101];
        Arrays.fill(cost, 1000);
        cost[1] = 0;

        List<Integer> remain = new ArrayList<>();
        for (int i = 1; i <= 100; i++) remain.add(i);

        while (!remain.isEmpty()) {
            int best = remain.get(0);
            for (int v : remain) {
                if (cost[v] < cost[best]) best = v;
            }
            if (best == 100) break;
            remain.remove(best);

            for (int v = best + 1; v <= Math.min(100, best + 6); v++) {
                int to = portal.getOrDefault(v, v);
                cost[to] = Math.min(cost[to], cost[best] + 1);
            }
        }
        System.out.println(cost[100]);
    }
}
