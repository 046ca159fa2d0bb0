import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int m = sc.nextInt();
		int[] pan = new int[101];
		for (int i = 1; i <= 100; i++) pan[i] = i;
		for (int i = 0; i < n + m; i++) {
			int a = sc.nextInt();
			pan[a] = sc.nextInt();
		}

		int now = 1; // 현재 위치
		int result = 0; // 주사위 굴린 횟수
		while (now != 100) {
			int max = 0;
			for (int i = 1; i <= 6; i++) {
				if (now + i <= 100 && pan[now + i] > max) {
					max = pan[now + i];
				}
			}
			now = max;
			result++;
		}
		System.out.println(result);
	}
}
