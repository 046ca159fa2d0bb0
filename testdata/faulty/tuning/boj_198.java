import java.util.ArrayList;
import java.util.Arrays;
import java.util.Scanner;

public class Main {
	static final int INF = Integer.MAX_VALUE;

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		int ladders = in.nextInt();
		int snakes = in.nextInt();
		int[] map = new int[101];
		for (int i = 0; i < ladders + snakes; i++) {
			int s = in.nextInt();
			map[s] = in.nextInt();
		}

		ArrayList<int[]> moves = new ArrayList<>();
		for (int s = 1; s <= 100; s++)
			for (int e = s + 1; e <= s + 6 && e <= 100; e++)
				moves.add(new int[] { s, map[e] == 0 ? e : map[e] });

		int[] distance = new int[101];
		Arrays.fill(distance, INF);
		distance[1] = 0;
		for (int round = 1; round < 100; round++) {
			for (int[] mv : moves) {
				int candidate = distance[mv[0]] + 1;
				if (candidate < distance[mv[1]]) {
					distance[mv[1]] = candidate;
				}
			}
		}
		System.out.println(distance[100]);
	}
}
