import java.util.Scanner;

public class Main {
	static int[] arr = new int[101];
	static boolean[] visit = new boolean[101];
	static int min = Integer.MAX_VALUE;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int m = sc.nextInt();
		for (int i = 1; i <= 100; i++) arr[i] = i;
		for (int i = 0; i < n + m; i++) {
			int a = sc.nextInt();
			arr[a] = sc.nextInt();
		}
		dfs(1, 0);
		System.out.println(min);
	}

	static void dfs(int now, int depth) {
		if (now == 100) {
			min = Math.min(min, depth);
			return;
		}
		visit[now] = true;
		for (int i = 6; i >= 1; i--) {
			if (now + i > 100) continue;
			int next = arr[now + i];
			if (!visit[next]) {
				dfs(next, depth + 1);
			}
		}
	}
}
