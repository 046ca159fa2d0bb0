import java.io.*;
import java.util.*;

public class Main {
	static int N, M, min;
	static int[] map, memo;

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		N = Integer.parseInt(st.nextToken()); // 사다리
		M = Integer.parseInt(st.nextToken()); // 뱀
		map = new int[101];
		memo = new int[101];
		Arrays.fill(memo, Integer.MAX_VALUE);

		for (int i = 0; i < N + M; i++) {
			st = new StringTokenizer(br.readLine());
			int from = Integer.parseInt(st.nextToken());
			map[from] = Integer.parseInt(st.nextToken());
		}

		min = 100 / 6 + 1;
		go(1, 0);
//		System.out.println(Arrays.toString(memo));
		System.out.println(min);
	} // end of main

	private static void go(int now, int cnt) {
		if (cnt >= min) return; // 가지치기
		if (now == 100) { // 기저조건
			min = cnt;
			return;
		}
		if (memo[now] <= cnt) return;
		memo[now] = cnt;

		for (int d = 6; d >= 1; d--) {
			int next = now + d;
			if (next > 100) continue;
			go(map[next] == 0 ? next : map[next], cnt + 1);
		}
	}
} // end of class
