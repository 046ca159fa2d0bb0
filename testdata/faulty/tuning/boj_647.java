import java.util.Scanner;

public class Main {
	static int[] map = new int[101];
	static boolean[] visited = new boolean[101];
	static int min = Integer.MAX_VALUE;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int N = sc.nextInt();
		int M = sc.nextInt();
		for (int i = 0; i < N + M; i++) {
			int x = sc.nextInt();
			int y = sc.nextInt();
			map[x] = y;
		}
		visited[1] = true;
		dfs(1, 0);
		System.out.println(min);
	}

	// 현재 위치, 주사위 굴린 횟수
	static void dfs(int now, int cnt) {
		if (cnt >= min) return;
		if (now == 100) {
			min = cnt;
			return;
		}
		for (int i = 6; i >= 1; i--) {
			int next = now + i;
			if (next > 100) continue;
			if (map[next] != 0) next = map[next];
			if (visited[next]) continue;
			visited[next] = true;
			dfs(next, cnt + 1);
			visited[next] = false;
		}
	}
}
