import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

/**
 * BOJ 16928 뱀과 사다리 게임 (골드5)
 * 알고리즘 스터디 7주차
 */
public class Main {

	static class Node implements Comparable<Node> {
		int num;
		int time;

		public Node(int num, int time) {
			super();
			this.num = num;
			this.time = time;
		}

		@Override
		public int compareTo(Node o) {
			if (this.num == o.num) return this.time - o.time;
			return o.num - this.num;
		}

		@Override
		public String toString() {
			return "Node [num=" + num + ", time=" + time + "]";
		}
	}

	public static void main(String[] args) throws Exception {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(in.readLine(), " ");
		int total = Integer.parseInt(st.nextToken()) + Integer.parseInt(st.nextToken());
		int[] portal = new int[101];
		while (total-- > 0) {
			st = new StringTokenizer(in.readLine(), " ");
			portal[Integer.parseInt(st.nextToken())] = Integer.parseInt(st.nextToken());
		}

		boolean[] done = new boolean[101];
		PriorityQueue<Node> pq = new PriorityQueue<>();
		pq.add(new Node(1, 0));
		while (!pq.isEmpty()) {
			Node cur = pq.poll();
//			System.out.println(cur);
			if (cur.num == 100) {
				System.out.println(cur.time);
				return;
			}
			if (done[cur.num]) continue;
			done[cur.num] = true;
			for (int k = cur.num + 1; k <= cur.num + 6 && k <= 100; k++) {
				pq.add(new Node(portal[k] == 0 ? k : portal[k], cur.time + 1));
			}
		}
	} // end of main
}
