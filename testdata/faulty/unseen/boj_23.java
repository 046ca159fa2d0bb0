import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;

public class Main {
	static final int INF = 100000;

	public static void main(String[] args) throws Exception {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		String[] s = in.readLine().split(" ");
		int k = Integer.parseInt(s[0]) + Integer.parseInt(s[1]);
		int[] end = new int[101];
		int[] start = new int[101];
		for (int i = 0; i < k; i++) {
			s = in.readLine().split(" ");
			int x = Integer.parseInt(s[0]);
			int y = Integer.parseInt(s[1]);
			end[x] = y;
			start[y] = x;
		}

		int[] dp = new int[101];
		Arrays.fill(dp, INF);
		dp[1] = 0;
		for (int t = 0; t < 50; t++) {
			for (int i = 2; i <= 100; i++) {
				for (int j = Math.max(1, i - 6); j < i; j++) {
					if (end[j] == 0)
						dp[i] = Math.min(dp[i], dp[j] + 1);
				}
				if (start[i] != 0 && dp[start[i]] != INF)
					dp[i] = dp[start[i]];
			}
		}
		// System.out.println(Arrays.toString(dp));
		System.out.println(dp[100]);
	}
}
