import java.util.Scanner;

public class Main {

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		int a = scan.nextInt();
		int b = scan.nextInt();
		int arr[] = new int[101];
		int rest[] = new int[101];
		for(int i=0;i<a+b;i++) {
			int x = scan.nextInt();
			arr[x] = scan.nextInt();
		}

		for(int i=99;i>=1;i--) {
			if(arr[i]!=0) {
				rest[i] = rest[arr[i]];
			}
			else if(i>=94) {
				rest[i] = 1;
			}
			else {
				int min = rest[i+1];
				if(rest[i+2]<min) min = rest[i+2];
				if(rest[i+3]<min) min = rest[i+3];
				if(rest[i+4]<min) min = rest[i+4];
				if(rest[i+5]<min) min = rest[i+5];
				if(rest[i+6]<min) min = rest[i+6];
				rest[i] = min+1;
			}
		}
		System.out.println(rest[1]);
		scan.close();
	}

}
