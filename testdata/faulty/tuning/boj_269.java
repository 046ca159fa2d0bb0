import java.io.*;
import java.util.*;

public class Main {
	static int[] ladder = new int[101];
	static int[] snake = new int[101];
	static int[] best = new int[101];
	static int answer = 17;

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
			else snake[a] = b;
		}
		Arrays.fill(best, Integer.MAX_VALUE);
		dfs(1, 0);
		System.out.println(answer);
	}

	static void dfs(int pos, int depth) {
		// 가지치기
		if (depth >= answer || depth >= best[pos]) return;
		best[pos] = depth;
		if (pos == 100) {
			answer = depth;
			return;
		}
		for (int d = 6; d >= 1; d--) {
			int next = pos + d;
			if (next > 100) continue;
			if (ladder[next] != 0) {
				dfs(ladder[next], depth + 1);
				break;
			} else if (snake[next] != 0) {
				dfs(snake[next], depth + 1);
			} else {
				dfs(next, depth + 1);
			}
		}
	}
}
