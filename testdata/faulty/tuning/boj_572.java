import java.util.Scanner;

public class Main {
	static int[] map = new int[101];
	static int[] count = new int[101];
	static int answer = Integer.MAX_VALUE;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int N = sc.nextInt(); // 사다리 수
		int M = sc.nextInt(); // 뱀 수

		for (int i = 0; i < N + M; i++) {
			int from = sc.nextInt();
			int to = sc.nextInt();
			map[from] = to;
		}

		dfs(1, 0);
		System.out.println(answer);
		sc.close();
	}

	private static void dfs(int now, int depth) {
		// 가지치기
		if (depth >= answer) return;

		// 기저조건
		if (now == 100) {
			answer = depth;
			return;
		}

		if (count[now] != 0) return;
		count[now] = depth;

		// 큰 눈부터 굴려본다
		for (int dice = 6; dice >= 1; dice--) {
			int next = now + dice;
			if (next > 100) continue;
			if (map[next] != 0) {
				dfs(map[next], depth + 1);
			} else {
				dfs(next, depth + 1);
			}
		}
	}
}
