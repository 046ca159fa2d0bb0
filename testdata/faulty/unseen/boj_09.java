import java.util.Scanner;

public class Main {

	static final int MAX = 17;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int m = sc.nextInt();

		int[] map = new int[101];
		for (int i = 1; i <= 100; i++) {
			map[i] = i;
		}
		for (int i = 0; i < n + m; i++) {
			int x = sc.nextInt();
			int y = sc.nextInt();
			map[x] = y;
		}

		// dp[t][i] : t번 굴려서 i번 칸에 도착 가능한지
		boolean[][] dp = new boolean[MAX + 1][101];
		dp[0][1] = true;
		int answer = 0;

		for (int t = 1; t <= MAX; t++) {
			for (int i = 1; i < 100; i++) {
				if (!dp[t - 1][i]) continue;
				for (int j = 1; j <= 6; j++) {
					if (i + j > 100) break;
					dp[t][map[i + j]] = true;
				}
			}
			if (dp[t][100]) {
				answer = t;
				break;
			}
		}
		System.out.println(answer);
		sc.close();
	}
}
