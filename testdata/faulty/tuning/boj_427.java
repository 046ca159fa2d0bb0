import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public class Main {
    static final int GOAL = 100;

    static class Edge {
        final int from, to, weight;

        Edge(int from, int to, int weight) {
            this.from = from;
            this.to = to;
            this.weight = weight;
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] head = in.readLine().split(" ");
        int jumps = Integer.parseInt(head[0]) + Integer.parseInt(head[1]);

        List<Edge> edges = new ArrayList<>();
        boolean[] special = new boolean[GOAL + 1];
        for (int i = 0; i < jumps; i++) {
            String[] t = in.readLine().split(" ");
            int a = Integer.parseInt(t[0]);
            int b = Integer.parseInt(t[1]);
            special[a] = true;
            edges.add(new Edge(a, b, 1));
        }
        for (int v = 1; v < GOAL; v++) {
            if (special[v]) continue;
            for (int d = 1; d <= 6 && v + d <= GOAL; d++) {
                edges.add(new Edge(v, v + d, 1));
            }
        }

        int[] dist = new int[GOAL + 1];
        Arrays.fill(dist, Integer.MAX_VALUE);
        dist[1] = 0;
        for (int round = 1; round < GOAL; round++) {
            for (Edge e : edges) {
                if (dist[e.from] + e.weight < dist[e.to]) {
                    dist[e.to] = dist[e.from] + e.weight;
                }
            }
        }
        System.out.println(dist[GOAL]);
    }
}
