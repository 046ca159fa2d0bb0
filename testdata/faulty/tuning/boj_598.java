import java.util.Arrays;
import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		int ladderNum = scan.nextInt();
		int snakeNum = scan.nextInt();
		int[][] link = new int[ladderNum + snakeNum][2];
		for (int i = 0; i < link.length; i++) {
			link[i][0] = scan.nextInt();
			link[i][1] = scan.nextInt();
		}

		int[] d = new int[101];
		Arrays.fill(d, 500);
		d[1] = 0;

		// 벨만포드
		boolean update = true;
		while (update) {
			update = false;
			for (int i = 1; i < 100; i++) {
				for (int j = 1; j <= 6 && i + j <= 100; j++) {
					int target = i + j;
					for (int[] l : link) {
						if (l[0] == i + j) target = l[1];
					}
					update = d[target] > d[i] + 1;
					if (update) d[target] = d[i] + 1;
				}
			}
		}
		System.out.print(d[100]);
		scan.close();
	}
}
