import java.util.*;

public class Main {

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int ladderCnt = sc.nextInt();
		int snakeCnt = sc.nextInt();

		HashMap<Integer, Integer> ladders = new HashMap<>();
		HashMap<Integer, Integer> snakes = new HashMap<>();
		while (ladderCnt-- > 0) ladders.put(sc.nextInt(), sc.nextInt());
		while (snakeCnt-- > 0) snakes.put(sc.nextInt(), sc.nextInt());

		Deque<Integer> dq = new ArrayDeque<>();
		dq.add(1);
		int turn = 0;

		while (true) {
			turn++;
			int size = dq.size();
			for (int s = 0; s < size; s++) {
				int p = dq.poll();
				for (int k = 1; k < 7; k++) {
					int np = p + k;
					if (ladders.containsKey(np)) np = ladders.get(np);
					else if (snakes.containsKey(np)) np = snakes.get(np);

					if (np == 100) { // 도착
						System.out.println(turn);
						return;
					}
					if (np < 100) {
						dq.add(np);
					}
				}
			}
		}
	}

}
