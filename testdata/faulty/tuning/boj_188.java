import java.util.*;

public class Main {
    static int[] link = new int[101];
    static int[] cost = new int[101];

    static int nearest(List<Integer> open) {
        int pick = open.get(0);
        for (int v : open) {
            if (cost[v] < cost[pick]) pick = v;
        }
        return pick;
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int n = scan.nextInt(), m = scan.nextInt();
        List<Integer> open = new ArrayList<>();
        for (int v = 1; v <= 100; v++) {
            link[v] = v;
            cost[v] = 9999;
            open.add(v);
        }
        for (int i = 0; i < n + m; i++) link[scan.nextInt()] = scan.nextInt();

        // Dijkstra, O(V^2)
        cost[1] = 0;
        while (!open.isEmpty()) {
            int u = nearest(open);
            open.remove(u);
            for (int d = 1; d <= 6 && u + d <= 100; d++) {
                int v = link[u + d];
                cost[v] = Math.min(cost[v], cost[u] + 1);
            }
        }
        System.out.println(cost[100]);
    }
}
