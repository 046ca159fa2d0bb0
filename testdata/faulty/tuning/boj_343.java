import java.io.*;
import java.util.*;

public class Main {
	static class Horse {
		int pos, cnt;
		Horse(int pos, int cnt) {
			this.pos = pos;
			this.cnt = cnt;
		}
	}

	static int[] ladder = new int[101];
	static boolean[] snake = new boolean[101];
	static boolean[] visit = new boolean[101];
	static int result;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		int N = Integer.parseInt(st.nextToken());
		int M = Integer.parseInt(st.nextToken());
		for (int i = 0; i < N + M; i++) {
			st = new StringTokenizer(br.readLine());
			int a = Integer.parseInt(st.nextToken());
			int b = Integer.parseInt(st.nextToken());
			if (i < N) ladder[a] = b;
			else snake[a] = true;
		}
		bfs();
		System.out.println(result);
	}

	static void bfs() {
		Queue<Horse> q = new LinkedList<>();
		q.offer(new Horse(1, 0));
		while (!q.isEmpty()) {
			Horse h = q.poll();
			// System.out.println(h.pos + " " + h.cnt);
			if (h.pos == 100) {
				result = h.cnt;
				return;
			}
			boolean walked = false;
			for (int d = 6; d > 0; d--) {
				int np = h.pos + d;
				if (np > 100) continue;
				if (snake[np]) continue;
				if (ladder[np] > 0) {
					if (!visit[ladder[np]]) {
						visit[ladder[np]] = true;
						q.offer(new Horse(ladder[np], h.cnt + 1));
					}
				} else if (!walked) {
					walked = true;
					if (!visit[np]) {
						visit[np] = true;
						q.offer(new Horse(np, h.cnt + 1));
					}
				}
			}
		}
	}
}
