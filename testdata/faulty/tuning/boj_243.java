import java.io.*;
import java.util.*;

public class Main {
    static class Edge implements Comparable<Edge> {
        int to, cost;

        Edge(int to, int cost) {
            this.to = to;
            this.cost = cost;
        }

        @Override
        public int compareTo(Edge o) {
            return this.cost - o.cost;
        }
    }

    static List<List<Edge>> graph = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());

        for (int i = 0; i <= 100; i++) graph.add(new ArrayList<>());

        for (int i = 0; i < N + M; i++) {
            st = new StringTokenizer(br.readLine());
            int from = Integer.parseInt(st.nextToken());
            int to = Integer.parseInt(st.nextToken());
            graph.get(from).add(new Edge(to, 0));
        }

        for (int i = 1; i < 100; i++) {
            for (int k = 1; k <= 6 && i + k <= 100; k++) {
                graph.get(i).add(new Edge(i + k, 1));
            }
        }

        System.out.println(dijkstra(1, 100));
    }

    static int dijkstra(int start, int end) {
        int[] dist = new int[101];
        Arrays.fill(dist, Integer.MAX_VALUE);
        PriorityQueue<Edge> pq = new PriorityQueue<>();
        dist[start] = 0;
        pq.offer(new Edge(start, 0));

        while (!pq.isEmpty()) {
            Edge cur = pq.poll();
            if (cur.cost > dist[cur.to]) continue;
            for (Edge e : graph.get(cur.to)) {
                if (dist[e.to] > cur.cost + e.cost) {
                    dist[e.to] = cur.cost + e.cost;
                    pq.offer(new Edge(e.to, dist[e.to]));
                }
            }
        }
        return dist[end];
    }
}
