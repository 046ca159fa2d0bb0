import java.io.*;
import java.util.*;

public class Main {
	static int[][] map = new int[10][10];
	static boolean[][] visited = new boolean[10][10];

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		int N = Integer.parseInt(st.nextToken());
		int M = Integer.parseInt(st.nextToken());
		for (int i = 0; i < 100; i++) map[i / 10][i % 10] = i;
		for (int i = 0; i < N + M; i++) {
			st = new StringTokenizer(br.readLine());
			int a = Integer.parseInt(st.nextToken()) - 1;
			int b = Integer.parseInt(st.nextToken()) - 1;
			map[a / 10][a % 10] = b;
		}
		System.out.println(bfs());
	}

	static int bfs() {
		Queue<int[]> q = new LinkedList<>();
		q.offer(new int[] { 0, 0, 0 });
		visited[0][0] = true;
		while (!q.isEmpty()) {
			int[] cur = q.poll();
			if (cur[0] == 9 && cur[1] == 9) return cur[2];
			for (int d = 1; d <= 6; d++) {
				int r = cur[0], c = cur[1] + d;
				if (c >= 10) { // 다음 줄로
					r++;
					c -= 10;
				}
				if (r >= 10) break;
				r = map[r][c] / 10;
				c = map[r][c] % 10;
				if (visited[r][c]) continue;
				visited[r][c] = true;
				q.offer(new int[] { r, c, cur[2] + 1 });
			}
		}
		return -1;
	}
}
