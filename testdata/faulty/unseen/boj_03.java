import java.util.Scanner;

public class Main {
	static int[] map = new int[101];
	static boolean[] check = new boolean[101];
	static int min = Integer.MAX_VALUE;

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int m = sc.nextInt();
		for (int i = 0; i < n; i++) {
			map[sc.nextInt()] = sc.nextInt();
		}
		for (int i = 0; i < m; i++) {
			map[sc.nextInt()] = sc.nextInt();
		}
		check[1] = true;
		dfs(1, 0);
		System.out.println(min);
	}

	static void dfs(int now, int cnt) {
		if (cnt >= min) return; // 가지치기
		if (now == 100) {
			min = cnt;
			return;
		}
		for (int i = 6; i >= 1; i--) {
			int next = now + i;
			if (next > 100) continue;
			if (map[next] != 0) next = map[next];
			if (check[next]) continue;
			check[next] = true;
			dfs(next, cnt + 1);
			check[next] = false;
		}
	}
}
