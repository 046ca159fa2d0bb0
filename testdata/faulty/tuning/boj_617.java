import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

public class Main {

	static class Edge {
		int from, to, cost;

		Edge(int from, int to, int cost) {
			this.from = from;
			this.to = to;
			this.cost = cost;
		}

		@Override
		public String toString() {
			return "Edge [from=" + from + ", to=" + to + ", cost=" + cost + "]";
		}
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int N = sc.nextInt(); // 사다리 수
		int M = sc.nextInt(); // 뱀 수
		List<Edge> edges = new ArrayList<>();
		boolean[] special = new boolean[101];

		for (int i = 0; i < N; i++) {
			int x = sc.nextInt(), y = sc.nextInt();
			special[x] = true;
			edges.add(new Edge(x, y, 0));
		}
		for (int i = 0; i < M; i++) {
			int u = sc.nextInt(), v = sc.nextInt();
			special[u] = true;
			edges.add(new Edge(u, v, 1));
		}
		for (int i = 1; i + 6 <= 100; i++) {
			if (special[i]) continue;
			for (int d = 1; d <= 6; d++) {
				edges.add(new Edge(i, i + d, 1));
			}
		}

		int[] dist = new int[101];
		Arrays.fill(dist, Integer.MAX_VALUE);
		dist[1] = 0;
		for (int round = 0; round < 100; round++) {
			for (Edge e : edges) {
				if (dist[e.from] == Integer.MAX_VALUE) continue;
				dist[e.to] = Math.min(dist[e.to], dist[e.from] + e.cost);
			}
		}
		System.out.println(dist[100]);
		sc.close();
	}
}
