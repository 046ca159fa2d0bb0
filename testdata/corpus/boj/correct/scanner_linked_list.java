import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        int[] board = new int[101];
        for (int i = 1; i <= 100; i++) board[i] = i;
        for (int i = 0; i < n + m; i++) {
            int x = sc.nextInt();
            board[x] = sc.nextInt();
        }
        int[] dist = new int[101];
        Arrays.fill(dist, -1);
        dist[1] = 0;
        Queue<Integer> q = new LinkedList<>();
        q.add(1);
        while (!q.isEmpty()) {
            int cur = q.poll();
            for (int d = 1; d <= 6; d++) {
                if (cur + d > 100) break;
                int next = board[cur + d];
                if (dist[next] != -1) continue;
                dist[next] = dist[cur] + 1;
                q.add(next);
            }
        }
        System.out.println(dist[100]);
        sc.close();
    }
}
