import java.io.*;
import java.util.*;

public class Main {
    static class Node implements Comparable<Node> {
        int to, cost;

        Node(int to, int cost) {
            this.to = to;
            this.cost = cost;
        }

        @Override
        public int compareTo(Node o) {
            return this.cost - o.cost;
        }
    }

    static ArrayList<ArrayList<Node>> graph = new ArrayList<>();
    static int[] dist = new int[101];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());

        for (int i = 0; i <= 100; i++) graph.add(new ArrayList<>());

        // 사다리, 뱀은 비용 0
        for (int i = 0; i < N + M; i++) {
            st = new StringTokenizer(br.readLine());
            int from = Integer.parseInt(st.nextToken());
            int to = Integer.parseInt(st.nextToken());
            graph.get(from).add(new Node(to, 0));
        }
        // 주사위는 비용 1
        for (int i = 1; i < 100; i++) {
            for (int d = 1; d <= 6; d++) {
                if (i + d <= 100) graph.get(i).add(new Node(i + d, 1));
            }
        }

        dijkstra(1);
        System.out.println(dist[100]);
    }

    static void dijkstra(int start) {
        Arrays.fill(dist, Integer.MAX_VALUE);
        PriorityQueue<Node> pq = new PriorityQueue<>();
        dist[start] = 0;
        pq.offer(new Node(start, 0));

        while (!pq.isEmpty()) {
            Node now = pq.poll();
            if (dist[now.to] < now.cost) continue;
            for (Node next : graph.get(now.to)) {
                if (dist[next.to] > now.cost + next.cost) {
                    dist[next.to] = now.cost + next.cost;
                    pq.offer(new Node(next.to, dist[next.to]));
                }
            }
        }
    }
}
