import java.awt.Point;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
	static int N, M;
	static int[][] map = new int[10][10];
	static int[][] cnt = new int[10][10];
	static boolean[][] visited = new boolean[10][10];
	static int[] dr = { -1, 1, 0, 0 };
	static int[] dc = { 0, 0, -1, 1 };

	public static void main(String[] args) throws IOException {
		// TODO Auto-generated method stub
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());

		for (int i = 0; i < N + M; i++) {
			st = new StringTokenizer(br.readLine());
			int from = Integer.parseInt(st.nextToken());
			int to = Integer.parseInt(st.nextToken());
			map[from / 10][from % 10] = to;
		} // 입력 끝

		bfs();
		System.out.println(cnt[9][9]);
	}

	private static void bfs() {
		Queue<Point> q = new LinkedList<>();
		q.offer(new Point(0, 0));
		visited[0][0] = true;

		while (!q.isEmpty()) {
			Point p = q.poll();
			for (int d = 1; d <= 6; d++) {
				int nr = p.x;
				int nc = p.y + d;
				if (nc >= 10) { // 다음 줄로
					nr++;
					nc -= 10;
				}
				if (!isIn(nr, nc)) continue;
				if (map[nr][nc] != 0) {
					int t = map[nr][nc] - 1;
					nr = t / 10;
					nc = t % 10;
				}
				if (visited[nr][nc]) continue;
				visited[nr][nc] = true;
				cnt[nr][nc] = cnt[p.x][p.y] + 1;
				q.offer(new Point(nr, nc));
			}
		}
	}

	private static boolean isIn(int r, int c) {
		return r >= 0 && r < 10 && c >= 0 && c < 10;
	}
}
