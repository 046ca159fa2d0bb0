import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int m = sc.nextInt();
		HashMap<Integer, Integer> map = new HashMap<>();
		for (int i = 0; i < n + m; i++) {
			map.put(sc.nextInt(), sc.nextInt());
		}

		int[] check = new int[101];
		ArrayDeque<Integer> q = new ArrayDeque<>();
		q.add(1);
		check[1] = 1;
		while (!q.isEmpty()) {
			int cur = q.poll();
			for (int dice = 1; dice < 6; dice++) {
				int nx = cur + dice;
				if (nx > 100) continue;
				nx = map.getOrDefault(nx, nx);
				if (check[nx] == 0) {
					check[nx] = check[cur] + 1;
					q.add(nx);
				}
			}
		}
		System.out.println(check[100]);
	}
}
