import java.io.*;
import java.util.*;

public class Main {
	static class Player {
		int pos;
		int dice;

		Player(int pos, int dice) {
			this.pos = pos;
			this.dice = dice;
		}

		@Override
		public String toString() {
			return "Player [pos=" + pos + ", dice=" + dice + "]";
		}
	}

	static int N, M, ans;
	static HashMap<Integer, Integer> ladder = new HashMap<>();
	static HashMap<Integer, Integer> snake = new HashMap<>();
	static HashSet<Player> visited = new HashSet<>();

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());
		for (int i = 0; i < N; i++) {
			st = new StringTokenizer(br.readLine());
			ladder.put(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()));
		}
		for (int i = 0; i < M; i++) {
			st = new StringTokenizer(br.readLine());
			snake.put(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()));
		}

		Queue<Player> q = new LinkedList<>();
		q.offer(new Player(1, 0));
		loop: while (!q.isEmpty()) {
			Player p = q.poll();
//			System.out.println(p);
			for (int i = 1; i <= 6; i++) {
				Player np = new Player(p.pos + i, p.dice + 1);
				if (np.pos == 100) {
					ans = np.dice;
					break loop;
				}
				if (ladder.containsKey(np.pos)) np.pos = ladder.get(np.pos);
				else if (snake.containsKey(np.pos)) np.pos = snake.get(np.pos);

				if (!visited.contains(np)) {
					visited.add(np);
					q.offer(np);
				}
			}
		}
		System.out.println(ans);
	}
}
