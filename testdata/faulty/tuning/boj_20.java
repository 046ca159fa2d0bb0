import java.util.*;
import java.io.*;

class Main {
	public static void main(String[] args) throws IOException {
		StreamTokenizer tk = new StreamTokenizer(new BufferedInputStream(System.in));
		tk.nextToken();
		int n = (int) tk.nval;
		tk.nextToken();
		int m = (int) tk.nval;
		int[] tele = new int[101];
		for (int i = 0; i < n + m; i++) {
			tk.nextToken();
			int a = (int) tk.nval;
			tk.nextToken();
			tele[a] = (int) tk.nval;
		}

		boolean[] v = new boolean[101];
		ArrayDeque<int[]> q = new ArrayDeque<>();
		q.add(new int[] { 1, 0 }); // 위치, 횟수
		v[1] = true;
		while (!q.isEmpty()) {
			int[] t = q.poll();
			if (t[0] == 100) {
				System.out.println(t[1]);
				return;
			}
			for (int k = 1; k <= 6; k++) {
				int p = t[0] + k;
				if (p > 100 || v[p]) continue;
				if (tele[p] > 0) p = tele[p];
				v[p] = true;
				q.add(new int[] { p, t[1] + 1 });
			}
		}
	}
}
