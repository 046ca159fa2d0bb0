import java.util.Arrays;
import java.util.HashMap;
import java.util.Scanner;

class Game {
	HashMap<Integer, Integer> ladders = new HashMap<>();
	HashMap<Integer, Integer> snakes = new HashMap<>();
	int[] cost = new int[101];
	boolean[] fixed = new boolean[101];

	int smallest() {
		int idx = 0;
		for (int i = 1; i <= 100; i++)
			if (!fixed[i] && cost[i] < cost[idx])
				idx = i;
		return idx;
	}

	int play() {
		Arrays.fill(cost, 5000);
		cost[1] = 0;
		int u;
		while ((u = smallest()) != 0) {
			fixed[u] = true;
			for (int nun = 1; nun <= 6; nun++) {
				int v = u + nun;
				if (v > 100)
					break;
				if (snakes.containsKey(v))
					continue;
				v = ladders.getOrDefault(v, v);
				cost[v] = Math.min(cost[v], cost[u] + 1);
			}
		}
		return cost[100];
	}
}

public class Main {
	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		Game g = new Game();
		int n = scan.nextInt(), m = scan.nextInt();
		for (int i = 0; i < n; i++)
			g.ladders.put(scan.nextInt(), scan.nextInt());
		for (int i = 0; i < m; i++)
			g.snakes.put(scan.nextInt(), scan.nextInt());
		System.out.println(g.play());
		scan.close();
	}
}
