import java.util.Arrays;
import java.util.Scanner;
import java.util.Stack;
import javax.swing.text.Position;

public class Main {
	static int[] arr = new int[101];
	static boolean[] chk = new boolean[101];
	static int tmp;

	// left번 안에 도착 가능?
	public static boolean can(int x, int left) {
		if(x==100) return true;
		if(left==0) return false;
		if(chk[x]) return false;
		chk[x]=true;

		for(int i=6;i>=1;i--) { //큰 눈부터
			if(x+i>100) continue;
			int y = arr[x+i]==0 ? x+i : arr[x+i];
			if(can(y,left-1)) return true;
		}
		return false;
	}

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		int n=scan.nextInt();
		int m=scan.nextInt();
		for(int i=0;i<n+m;i++) {
			int a=scan.nextInt();
			arr[a]=scan.nextInt();
		}

		int limit=1;
		while(true) {
			Arrays.fill(chk, false);
			if(can(1,limit)) break;
			limit++;
			//System.out.println(limit+" "+Arrays.toString(chk));
		}
		System.out.print(limit);
	}
}
