import java.io.*;
import java.util.*;

public class Main {
    static class Edge {
        int from, to;

        Edge(int from, int to) {
            this.from = from;
            this.to = to;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int total = Integer.parseInt(st.nextToken()) + Integer.parseInt(st.nextToken());

        Map<Integer, Integer> jump = new HashMap<>();
        while (total-- > 0) {
            st = new StringTokenizer(br.readLine());
            jump.put(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()));
        }

        List<Edge> edges = new ArrayList<>();
        for (int i = 1; i < 100; i++) {
            if (jump.containsKey(i)) continue;
            for (int j = i + 1; j <= Math.min(100, i + 6); j++) {
                edges.add(new Edge(i, jump.getOrDefault(j, j)));
            }
        }

        int[] dist = new int[101];
        Arrays.fill(dist, Integer.MAX_VALUE);
        dist[1] = 0;
        for (int round = 1; round < 100; round++) {
            for (Edge e : edges) {
                if (dist[e.to] > dist[e.from] + 1) {
                    dist[e.to] = dist[e.from] + 1;
                }
            }
        }
        System.out.println(dist[100]);
    }
}
