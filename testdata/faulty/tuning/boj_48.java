import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {

	static class Point {
		int idx, time;

		Point(int idx, int time) {
			this.idx = idx;
			this.time = time;
		}
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int N = sc.nextInt();
		int M = sc.nextInt();
		int[] map = new int[101];
		boolean[] v = new boolean[101];
		for (int i = 0; i < N + M; i++) {
			int s = sc.nextInt();
			map[s] = sc.nextInt();
		}

		Queue<Point> q = new LinkedList<>();
		q.offer(new Point(1, 0));
		v[1] = true;
		while (!q.isEmpty()) {
			Point p = q.poll();
			if (p.idx == 100) {
				System.out.println(p.time);
				return;
			}
			for (int i = 1; i <= 6; i++) {
				int n = p.idx + i;
				if (map[n] != 0) n = map[n];
				if (n > 100 || v[n]) continue;
				v[n] = true;
				q.offer(new Point(n, p.time + 1));
			}
		}
	}
}
