import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int N = scan.nextInt();
        int M = scan.nextInt();
        int[] board = new int[101];
        int[] count = new int[101];
        boolean[] visited = new boolean[101];

        for(int i=0; i<N+M; i++) {
            int a = scan.nextInt();
            int b = scan.nextInt();
            board[a] = b;
        }

        Queue<Integer> q = new LinkedList<>();
        q.add(1);
        visited[1] = true;
        while(!q.isEmpty()) {
            int x = q.poll();
            if(visited[100]) break;
            for(int i=1; i<=6; i++) {
                int nx = x + i;
                if(visited[nx] || nx > 100) continue;
                visited[nx] = true;
                if(board[nx] > 0) { //사다리 또는 뱀
                    visited[board[nx]] = true;
                    count[board[nx]] = count[x] + 1;
                    q.add(board[nx]);
                }else {
                    count[nx] = count[x] + 1;
                    q.add(nx);
                }
            }
        }
        System.out.println(count[100]);
    }
}
