import java.util.*;
import java.io.*;

class Player implements Comparable<Player> {
	int idx;
	int dice;

	public Player(int idx, int dice) {
		super();
		this.idx = idx;
		this.dice = dice;
	}

	@Override
	public int compareTo(Player o) {
		if (this.idx == o.idx)
			return this.dice - o.dice;
		return o.idx - this.idx;
	}
}

public class Main {
	static int[] ladders = new int[101], snakes = new int[101];
	static int[] cost = new int[101];

	public static void main(String[] args) throws IOException {
		Scanner in = new Scanner(System.in);
		int N = in.nextInt(), M = in.nextInt();
		while (N-- > 0) {
			int x = in.nextInt();
			ladders[x] = in.nextInt();
		}
		while (M-- > 0) {
			int u = in.nextInt();
			snakes[u] = in.nextInt();
		}
		Arrays.fill(cost, Integer.MAX_VALUE);

//		Queue<Player> pq = new ArrayDeque<>();
		PriorityQueue<Player> pq = new PriorityQueue<>();
		pq.add(new Player(1, 0));
		cost[1] = 0;
		while (!pq.isEmpty()) {
			Player p = pq.poll();
			if (p.idx == 100) {
				System.out.println(p.dice);
				break;
			}
			for (int i = 1; i <= 6 && p.idx + i <= 100; i++) {
				int to = p.idx + i;
				if (ladders[to] > 0) to = ladders[to];
				else if (snakes[to] > 0) to = snakes[to];
				if (cost[to] > p.dice + 1) {
					cost[to] = p.dice + 1;
					pq.add(new Player(to, cost[to]));
				}
			}
		} // end of while
	} // end of main
}
