import java.io.*;
import java.util.*;

public class Main {
    record Edge(int to, int cost) {}

    record State(int cell, int dist) implements Comparable<State> {
        @Override
        public int compareTo(State o) {
            return Integer.compare(dist, o.dist);
        }
    }

    public static void main(String[] args) throws IOException {
        List<List<Edge>> graph = new ArrayList<>();
        for (int i = 0; i <= 100; i++) graph.add(new ArrayList<>());

        try (var in = new BufferedReader(new InputStreamReader(System.in))) {
            int total = Arrays.stream(in.readLine().trim().split(" ")).mapToInt(Integer::parseInt).sum();
            while (total-- > 0) {
                var st = new StringTokenizer(in.readLine());
                graph.get(Integer.parseInt(st.nextToken())).add(new Edge(Integer.parseInt(st.nextToken()), 0));
            }
        }

        for (int cell = 1; cell < 100; cell++) {
            var out = graph.get(cell);
            for (int d = 1; d <= 6 && cell + d <= 100; d++) {
                out.add(new Edge(cell + d, 1));
            }
        }
        System.out.println(dijkstra(graph, 1)[100]);
    }

    private static int[] dijkstra(List<List<Edge>> graph, int source) {
        var dist = new int[graph.size()];
        Arrays.fill(dist, Integer.MAX_VALUE);
        var pq = new PriorityQueue<State>();
        pq.add(new State(source, dist[source] = 0));
        while (!pq.isEmpty()) {
            var now = pq.poll();
            if (now.dist() > dist[now.cell()]) continue;
            for (var e : graph.get(now.cell())) {
                int nd = now.dist() + e.cost();
                if (nd < dist[e.to()]) {
                    dist[e.to()] = nd;
                    pq.add(new State(e.to(), nd));
                }
            }
        }
        return dist;
    }
}
