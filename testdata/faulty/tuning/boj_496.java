import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.Map;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {

	static class Player {
		int pos;
		int cnt;

		public Player(int pos, int cnt) {
			super();
			this.pos = pos;
			this.cnt = cnt;
		}
	}

	static Map<Integer, Integer> warp = new HashMap<>();
	static boolean[] isVisited = new boolean[101];

	public static void main(String[] args) throws IOException {
		// TODO Auto-generated method stub
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		int N = Integer.parseInt(st.nextToken());
		int M = Integer.parseInt(st.nextToken());
		for (int i = 0; i < N + M; i++) {
			st = new StringTokenizer(br.readLine());
			warp.put(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()));
		}

		Queue<Player> que = new LinkedList<>();
		que.offer(new Player(1, 0));
		isVisited[1] = true;
		while (!que.isEmpty()) {
			Player p = que.poll();
			if (p.pos == 100) {
				System.out.println(p.cnt);
				return;
			}
			// 사다리 또는 뱀
			if (warp.containsKey(p.pos)) {
				int to = warp.get(p.pos);
				if (!isVisited[to]) {
					isVisited[to] = true;
					que.offer(new Player(to, p.cnt));
				}
				continue;
			}
			// 주사위
			for (int d = 1; d <= 6; d++) {
				int np = p.pos + d;
				if (np > 100 || isVisited[np]) continue;
				isVisited[np] = true;
				que.offer(new Player(np, p.cnt + 1));
			}
		}
	}
}
