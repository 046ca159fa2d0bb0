import java.util.Scanner;

public class Main {
	static int[] map = new int[101];
	static boolean[] visited = new boolean[101];
	static int min = Integer.MAX_VALUE;

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner sc = new Scanner(System.in);
		int N = sc.nextInt();
		int M = sc.nextInt();
		for (int i = 0; i < N + M; i++) {
			int from = sc.nextInt();
			map[from] = sc.nextInt();
		}
		dfs(1, 0);
		System.out.println(min);
		sc.close();
	}

	private static void dfs(int pos, int cnt) {
		if (cnt >= min) return; // 가지치기
		if (pos == 100) { // 기저조건
			min = cnt;
			return;
		}
		visited[pos] = true;
		for (int k = 6; k >= 1; k--) {
			int np = pos + k;
			if (np > 100) continue;
			if (map[np] != 0) np = map[np];
			if (!visited[np]) dfs(np, cnt + 1);
		}
	}
}
