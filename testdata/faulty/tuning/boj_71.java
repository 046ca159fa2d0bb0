import java.util.*;

public class Main {
	static int[] map = new int[101];
	static int[] howMany = new int[101];
	static boolean[] isGone = new boolean[101];
	static int n, m, ans;

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner sc = new Scanner(System.in);
		n = sc.nextInt();
		m = sc.nextInt();
		for(int i=0;i<n;i++) {
			int x = sc.nextInt();
			int y = sc.nextInt();
			map[x] = y;
		}
		for(int i=0;i<m;i++) {
			int u = sc.nextInt();
			int v = sc.nextInt();
			map[u] = v;
		}
		bfs();
//		System.out.println(Arrays.toString(howMany));
		System.out.println(howMany[100]);
	}

	private static void bfs() {
		Queue<Integer> que = new LinkedList<Integer>();
		que.offer(1);
		while(!que.isEmpty()) {
			int tmp = que.poll();
			isGone[tmp] = true;
			if(tmp==100) return;
			for(int k=1;k<7;k++) {
				int tmp2 = tmp+k;
				if(tmp2>100) break;
				if(map[tmp2]!=0)
					tmp2 = map[tmp2];
				if(isGone[tmp2]==false) {
					howMany[tmp2] = howMany[tmp]+1;
					que.offer(tmp2);
				}
			}
		}
	}
}
