import java.util.Scanner;

public class Main {
	static int[] map = new int[101];
	static boolean[] v = new boolean[101];
	static int min = Integer.MAX_VALUE;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int N = sc.nextInt();
		int M = sc.nextInt();
		for (int i = 0; i < N + M; i++) {
			map[sc.nextInt()] = sc.nextInt();
		}
		v[1] = true;
		dfs(1, 0);
		System.out.println(min);
	}

	private static void dfs(int idx, int depth) {
		// 가지치기
		if (depth >= min) return;
		// 기저조건
		if (idx == 100) {
			min = depth;
			return;
		}
		for (int i = 6; i > 0; i--) {
			int next = idx + i;
			if (next > 100) continue;
			if (map[next] > 0) next = map[next];
			if (v[next]) continue;
			v[next] = true;
			dfs(next, depth + 1);
			v[next] = false;
		}
	}
}
