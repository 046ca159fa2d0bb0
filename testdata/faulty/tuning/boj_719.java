import java.io.*;
import java.util.*;

public class Main {
	static class Edge implements Comparable<Edge> {
		int to, weight;

		public Edge(int to, int weight) {
			super();
			this.to = to;
			this.weight = weight;
		}

		@Override
		public int compareTo(Edge o) {
			return Integer.compare(this.weight, o.weight);
		}
	}

	static List<Edge>[] adjList;

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		int N = Integer.parseInt(st.nextToken()); // 사다리 수
		int M = Integer.parseInt(st.nextToken()); // 뱀 수

		adjList = new ArrayList[101];
		for (int i = 0; i <= 100; i++) adjList[i] = new ArrayList<>();

		for (int i = 0; i < N + M; i++) {
			st = new StringTokenizer(br.readLine());
			int from = Integer.parseInt(st.nextToken());
			int to = Integer.parseInt(st.nextToken());
			adjList[from].add(new Edge(to, 0));
		}
		// 주사위 간선
		for (int i = 1; i < 100; i++) {
			for (int d = 1; d <= 6 && i + d <= 100; d++) {
				adjList[i].add(new Edge(i + d, 1));
			}
		}

		int[] minDist = new int[101];
		Arrays.fill(minDist, Integer.MAX_VALUE);
		PriorityQueue<Edge> pq = new PriorityQueue<>();
		pq.offer(new Edge(1, 0));
		minDist[1] = 0;
		while (!pq.isEmpty()) {
			Edge cur = pq.poll();
			if (cur.weight > minDist[cur.to]) continue;
			for (Edge e : adjList[cur.to]) {
				if (minDist[e.to] > cur.weight + e.weight) {
					minDist[e.to] = cur.weight + e.weight;
					pq.offer(new Edge(e.to, minDist[e.to]));
				}
			}
		}
		System.out.println(minDist[100]);
	} // end of main
} // end of class
