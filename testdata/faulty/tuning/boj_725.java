import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int N = sc.nextInt();
        int M = sc.nextInt();
        int[] map = new int[101];
        boolean[] check = new boolean[101];

        //사다리
        for(int i=0;i<N;i++){
            int x = sc.nextInt();
            map[x] = sc.nextInt();
        }
        //뱀
        for(int i=0;i<N;i++){
            int u = sc.nextInt();
            map[u] = sc.nextInt();
        }

        Queue<int[]> q = new LinkedList<>();
        q.add(new int[]{1,0});
        check[1] = true;
        while(!q.isEmpty()){
            int[] now = q.poll();
            if(now[0]==100){
                System.out.println(now[1]);
                return;
            }
            for(int i=6;i>0;i--){
                int next = now[0]+i;
                if(next>100) continue;
                if(check[next]) break;
                check[next] = true;
                if(map[next]>0) next = map[next];
                q.add(new int[]{next,now[1]+1});
            }
        }
    }
}
