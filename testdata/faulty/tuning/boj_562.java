import java.io.*;
import java.util.*;

public class Main {

	static class Edge {
		int from, to;
		public Edge(int from, int to) {
			super();
			this.from = from;
			this.to = to;
		}
		@Override
		public String toString() {
			return "Edge [from=" + from + ", to=" + to + "]";
		}
	}

	static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

	static int ni() throws IOException {
		in.nextToken();
		return (int) in.nval;
	}

	public static void main(String[] args) throws IOException {
		int K = ni() + ni();
		int[] dest = new int[101];
		Arrays.setAll(dest, i -> i);
		for (int i = 0; i < K; i++) dest[ni()] = ni();

		List<Edge> edges = new ArrayList<>();
		for (int v = 1; v < 100; v++)
			for (int w = v + 1; w <= v + 6 && w <= 100; w++)
				edges.add(new Edge(v, dest[w]));
//		System.out.println(edges);

		int[] D = new int[101];
		Arrays.fill(D, Integer.MAX_VALUE);
		D[1] = 0;
		// 벨만포드 V-1번
		for (int round = 0; round < 99; round++) {
			for (Edge e : edges) {
				if (D[e.to] > D[e.from] + 1) {
					D[e.to] = D[e.from] + 1;
				}
			}
		}
		System.out.println(D[100]);
	} // end of main
} // end of class
