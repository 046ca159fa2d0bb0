import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {

	static int walk(int from, int to) {
		return (to - from + 5) / 6;
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		int total = Integer.parseInt(st.nextToken()) + Integer.parseInt(st.nextToken());

		// 0번은 출발점, 마지막은 도착점
		int[] start = new int[total + 2];
		int[] end = new int[total + 2];
		start[0] = end[0] = 1;
		start[total + 1] = end[total + 1] = 100;
		for (int i = 1; i <= total; i++) {
			st = new StringTokenizer(br.readLine());
			start[i] = Integer.parseInt(st.nextToken());
			end[i] = Integer.parseInt(st.nextToken());
		}

		int[] cost = new int[total + 2];
		Arrays.fill(cost, 10000);
		cost[0] = 0;
		for (int round = 0; round < cost.length; round++) {
			for (int a = 0; a < cost.length; a++) {
				for (int b = 1; b < cost.length; b++) {
					if (end[a] < start[b]) {
						cost[b] = Math.min(cost[b], cost[a] + walk(end[a], start[b]));
					}
				}
			}
		}
		System.out.println(cost[total + 1]);
	}
}
