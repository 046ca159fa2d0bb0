import java.io.*;
import java.util.*;

public class Main {
	static int N, M;
	static int[] map = new int[101];
	static boolean[] check = new boolean[101];

	static class Mal {
		int pos, cnt;

		Mal(int pos, int cnt) {
			this.pos = pos;
			this.cnt = cnt;
		}
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());

		for (int i = 0; i < N + M; i++) {
			st = new StringTokenizer(br.readLine());
			int s = Integer.parseInt(st.nextToken());
			int e = Integer.parseInt(st.nextToken());
			map[s] = e;
		}

		Queue<Mal> q = new LinkedList<>();
		q.offer(new Mal(1, 0));
		check[1] = true;
		while (!q.isEmpty()) {
			Mal now = q.poll();
			if (now.pos == 100) {
				System.out.println(now.cnt);
				return;
			}
			// 사다리 or 뱀
			if (map[now.pos] != 0) {
				int to = map[now.pos];
				if (!check[to]) {
					check[to] = true;
					q.offer(new Mal(to, now.cnt));
				}
				continue;
			}
			// 주사위
			for (int d = 1; d <= 6; d++) {
				int nx = now.pos + d;
				if (nx > 100 || check[nx]) continue;
				check[nx] = true;
				q.offer(new Mal(nx, now.cnt + 1));
			}
		}
	}
}
