import java.util.*;

public class Main {

	static class Node implements Comparable<Node> {
		int idx, cost;

		Node(int idx, int cost) {
			this.idx = idx;
			this.cost = cost;
		}

		@Override
		public int compareTo(Node o) {
			return this.cost - o.cost;
		}
	}

	static ArrayList<ArrayList<Integer>> graph = new ArrayList<>();
	static int[] dist = new int[101];

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int m = sc.nextInt();
		for (int i = 0; i <= 100; i++)
			graph.add(new ArrayList<>());

		for (int i = 0; i < n; i++)
			graph.get(sc.nextInt()).add(sc.nextInt());
		for (int i = 0; i < m; i++)
			graph.get(sc.nextInt()).add(sc.nextInt());

		// 아무것도 없는 칸은 주사위
		for (int i = 1; i < 100; i++) {
			if (!graph.get(i).isEmpty())
				continue;
			for (int k = 1; k <= 6 && i + k <= 100; k++)
				graph.get(i).add(i + k);
		}

		dijkstra(1);
		System.out.println(dist[100]);
		sc.close();
	}

	static void dijkstra(int start) {
		Arrays.fill(dist, 987654321);
		PriorityQueue<Node> pq = new PriorityQueue<>();
		pq.offer(new Node(start, 0));
		dist[start] = 0;

		while (!pq.isEmpty()) {
			Node now = pq.poll();
			if (dist[now.idx] < now.cost)
				continue;
			for (int nx : graph.get(now.idx)) {
				int c = now.cost + 1;
				if (c < dist[nx]) {
					dist[nx] = c;
					pq.offer(new Node(nx, c));
				}
			}
		}
	}
}
