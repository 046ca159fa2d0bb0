import java.util.Scanner;

public class Main {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner sc = new Scanner(System.in);
		int a = sc.nextInt();
		int b = sc.nextInt();
		int[][] arr = new int[a + b][2];
		for (int i = 0; i < a + b; i++) {
			arr[i][0] = sc.nextInt();
			arr[i][1] = sc.nextInt();
		}

		int me = 1; // 현재 위치
		int count = 0;
		boolean[] check = new boolean[101];
		while (me != 100) {
			check[me] = true;
			int max = 0;
			for (int i = 1; i <= 6; i++) {
				int temp = me + i;
				if (temp > 100)
					break;
				for (int j = 0; j < arr.length; j++) {
					if (arr[j][0] == temp) {
						temp = arr[j][1];
						break;
					}
				}
				if (check[temp] == false && temp > max) {
					max = temp;
				}
			}
			if (max == 0)
				break;
			me = max;
			count++;
		}
		System.out.println(count);
		sc.close();
	}

}
