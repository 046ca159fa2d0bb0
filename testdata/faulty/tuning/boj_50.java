import java.util.Scanner;

public class Main {
	static int[] 판 = new int[100];
	static boolean[] 방문 = new boolean[100];

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int m = sc.nextInt();
		for (int i = 0; i < n + m; i++) {
			int 시작 = sc.nextInt();
			int 끝 = sc.nextInt();
			판[시작] = 끝;
		}
		System.out.println(bfs());
		sc.close();
	}

	static int bfs() {
		int[][] 큐 = new int[1000][];
		int f = 0, r = 0;
		큐[r++] = new int[] { 1, 0 };
		방문[1] = true;
		while (f < r) {
			int[] cur = 큐[f++];
			if (cur[0] == 100)
				return cur[1];
			for (int i = 1; i <= 6; i++) {
				int next = cur[0] + i;
				if (next > 100)
					break;
				if (판[next] > 0)
					next = 판[next];
				if (!방문[next]) {
					방문[next] = true;
					큐[r++] = new int[] { next, cur[1] + 1 };
				}
			}
		}
		return 0;
	}
}
