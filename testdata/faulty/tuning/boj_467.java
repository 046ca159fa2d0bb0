import java.util.Arrays;
import java.util.Scanner;

public class Main {
	static int[] map = new int[101];
	static int[] memo = new int[101];
	static int min = Integer.MAX_VALUE;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int m = sc.nextInt();

		for (int i = 0; i < n + m; i++) {
			int from = sc.nextInt();
			int to = sc.nextInt();
			map[from] = to;
		}
		Arrays.fill(memo, Integer.MAX_VALUE);

		dfs(0, 0);
		System.out.println(min);
		sc.close();
	}

	// idx : 현재 칸, depth : 굴린 횟수
	static void dfs(int idx, int depth) {
		if (idx > 100)
			return;
		if (idx == 100) {
			min = Math.min(min, depth);
			return;
		}
		if (depth > memo[idx]) // 가지치기
			return;
		memo[idx] = depth;

		if (map[idx] != 0) {
			dfs(map[idx], depth);
			return;
		}
		for (int i = 1; i <= 6; i++) {
			dfs(idx + i, depth + 1);
		}
	}
}
