import java.awt.Point;
import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
	static int[][] map = new int[11][11];
	static int[][] time = new int[11][11];

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int m = sc.nextInt();
		for (int i = 0; i < n + m; i++) {
			int s = sc.nextInt();
			int e = sc.nextInt();
			map[s / 10][s % 10 - 1 < 0 ? 9 : s % 10 - 1] = e;
		}

		Queue<Point> q = new LinkedList<>();
		q.add(new Point(0, 0));
		time[0][0] = 1;
		while (!q.isEmpty()) {
			Point p = q.poll();
			for (int d = 1; d <= 6; d++) {
				int r = p.x;
				int c = p.y + d;
				if (c >= 10) { // 다음 줄로
					r++;
					c -= 10;
				}
				if (r >= 10) continue;
				if (map[r][c] != 0) {
					int t = map[r][c] - 1;
					r = t / 10;
					c = t % 10;
				}
				if (time[r][c] == 0) {
					time[r][c] = time[p.x][p.y] + 1;
					q.add(new Point(r, c));
				}
			}
		}
		System.out.println(time[9][9] - 1);
	}
}
