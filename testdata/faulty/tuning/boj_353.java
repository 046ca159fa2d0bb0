import java.util.Scanner;

public class Main {
	static int[][] sadari;
	static int[][] bam;
	static int[] map = new int[107];
	static boolean[] check = new boolean[107];
	static int min = Integer.MAX_VALUE;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int m = sc.nextInt();
		sadari = new int[n][2];
		bam = new int[m][2];
		for(int i=0;i<n;i++) {
			sadari[i][0] = sc.nextInt();
			sadari[i][1] = sc.nextInt();
			map[sadari[i][0]] = sadari[i][1];
		}
		for(int i=0;i<m;i++) {
			bam[i][0] = sc.nextInt();
			bam[i][1] = sc.nextInt();
			map[bam[i][0]] = bam[i][1];
		}
		check[1] = true;
		dfs(1,0);
		System.out.println(min);
	}

	static void dfs(int now, int depth) {
		if(depth>=min) return; //가지치기
		if(now==100) {
			min = Math.min(min, depth);
			return;
		}
		for(int i=6;i>=1;i--) {
			int next = now+i;
			if(next>100) continue;
			if(map[next]!=0) next = map[next];
			if(check[next]) continue;
			check[next] = true;
			dfs(next,depth+1);
			check[next] = false;
		}
	}
}
