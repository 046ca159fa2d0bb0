import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Scanner;

public class Main {

	static class Square implements Comparable<Square> {
		int number;
		int rolls;

		Square(int number, int rolls) {
			this.number = number;
			this.rolls = rolls;
		}

		@Override
		public int compareTo(Square o) {
			if (this.number != o.number) {
				return o.number - this.number;
			}
			return this.rolls - o.rolls;
		}
	}

	static int dijkstra(Map<Integer, Integer> portal) {
		int[] dist = new int[101];
		Arrays.fill(dist, Integer.MAX_VALUE);
		dist[1] = 0;
		PriorityQueue<Square> pq = new PriorityQueue<>();
		pq.add(new Square(1, 0));

		while (!pq.isEmpty()) {
			Square cur = pq.poll();
			if (cur.number == 100) return cur.rolls;
			if (dist[cur.number] < cur.rolls) continue;

			for (int i = cur.number + 1; i <= Math.min(100, cur.number + 6); i++) {
				int dest = portal.getOrDefault(i, i);
				if (dist[dest] > cur.rolls + 1) {
					dist[dest] = cur.rolls + 1;
					pq.add(new Square(dest, dist[dest]));
				}
			}
		}
		return -1;
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int total = sc.nextInt() + sc.nextInt();
		Map<Integer, Integer> portal = new HashMap<>();
		while (total-- > 0) {
			portal.put(sc.nextInt(), sc.nextInt());
		}
		System.out.println(dijkstra(portal));
	}
}
