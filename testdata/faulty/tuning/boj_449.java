import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		int N = in.nextInt(), M = in.nextInt();
		int up[] = new int[101];
		int down[] = new int[101];
		int chk[] = new int[101];
		for(int i=0;i<N;i++) {
			int a = in.nextInt();
			up[a] = in.nextInt();
		}
		for(int i=0;i<M;i++) {
			int a = in.nextInt();
			down[a] = in.nextInt();
		}
		
		Queue<Integer> q = new LinkedList<Integer>();
		q.add(1);
		chk[1] = 1;
//		int result = 0;
		while(q.size()>0) {
			int t = q.poll();
			if(t==100) break;
			for(int i=1;i<7;i++) {
				int k = t+i;
				if(k>100) break;
				if(up[k]!=0 && chk[up[k]]==0) { //사다리
					chk[up[k]] = chk[t]+1;
					q.add(up[k]);
				}else if(down[k]!=0 && chk[down[k]]==0) { //뱀
					chk[down[k]] = chk[t]+1;
					q.add(down[k]);
				}else if(chk[k]==0) {
					chk[k] = chk[t]+1;
					q.add(k);
				}
			}
		}
		System.out.println(chk[100]-1);
	}
}
