import java.util.Arrays;
import java.util.Scanner;

public class Main {

	static int[] map = new int[101];
	static int[] min = new int[101];

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int m = sc.nextInt();

		for (int i = 0; i < n + m; i++) {
			int a = sc.nextInt();
			map[a] = sc.nextInt();
		}
		Arrays.fill(min, 100);

		dfs(1, 0);
		System.out.println(min[100]);
		sc.close();
	}

	private static void dfs(int idx, int cnt) {
		if (idx > 100) return;
		if (map[idx] != 0) idx = map[idx];

		// 가지치기
		if (cnt > min[idx]) return;
		min[idx] = cnt;

		for (int i = 1; i <= 6; i++) {
			dfs(idx + i, cnt + 1);
		}
	} // end of dfs
}
