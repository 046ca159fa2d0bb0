import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
	static final int INF = Integer.MAX_VALUE;

	public static void main(String[] args) throws Exception {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(in.readLine());
		int K = Integer.parseInt(st.nextToken()) + Integer.parseInt(st.nextToken());
		int[] link = new int[101];
		for (int i = 0; i < K; i++) {
			st = new StringTokenizer(in.readLine());
			int from = Integer.parseInt(st.nextToken());
			link[from] = Integer.parseInt(st.nextToken());
		}
		int[][] adj = new int[101][101];
		for (int i = 1; i < 100; i++)
			for (int j = i + 1; j <= Math.min(100, i + 6); j++)
				adj[i][link[j] == 0 ? j : link[j]] = 1;

		int[] D = new int[101];
		boolean[] fixed = new boolean[101];
		Arrays.fill(D, INF);
		D[1] = 0;
		for (int c = 0; c < 100; c++) {
			// step1 : 미방문 정점 중 최소 비용 정점 선택
			int cur = -1;
			for (int i = 1; i <= 100; i++) {
				if (!fixed[i] && (cur == -1 || D[i] < D[cur])) cur = i;
			}
			fixed[cur] = true;
			// step2 : 경유지로 해서 갱신
			for (int i = 1; i <= 100; i++) {
				if (adj[cur][i] != 0 && D[i] > D[cur] + adj[cur][i]) {
					D[i] = D[cur] + adj[cur][i];
				}
			}
		}
		System.out.println(D[100]);
	}
}
