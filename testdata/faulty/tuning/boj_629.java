import java.util.*;
import java.io.*;

class Main {
	static int[][] map = new int[10][10];
	static boolean[][] v = new boolean[10][10];

	static class Point {
		int r, c, cnt;
		public Point(int r, int c, int cnt) {
			this.r = r; this.c = c; this.cnt = cnt;
		}
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine(), " ");
		int N = Integer.parseInt(st.nextToken());
		int M = Integer.parseInt(st.nextToken());

		for (int i = 0; i < N + M; i++) {
			st = new StringTokenizer(br.readLine(), " ");
			int a = Integer.parseInt(st.nextToken());
			int b = Integer.parseInt(st.nextToken());
			map[a / 10][(a - 1) % 10] = b;
		} // 입력 끝

		Queue<Point> q = new ArrayDeque<>();
		q.add(new Point(0, 0, 0));
		v[0][0] = true;
		int ans = 0;
		while (!q.isEmpty()) {
			Point p = q.poll();
			if (p.r == 9 && p.c == 9) {
				ans = p.cnt;
				break;
			}
			for (int k = 1; k <= 6; k++) {
				int nr = p.r, nc = p.c + k;
				if (nc >= 10) {
					nr++;
					nc -= 10;
				}
				if (nr >= 10) continue;
				int t = map[nr][nc];
				if (t > 0) {
					nr = (t - 1) / 10;
					nc = (t - 1) % 10;
				}
				if (v[nr][nc]) continue;
				v[nr][nc] = true;
				q.add(new Point(nr, nc, p.cnt + 1));
			}
		}
		System.out.println(ans);
	} // main
}
