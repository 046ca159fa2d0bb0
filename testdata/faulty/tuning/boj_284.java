import java.util.*;

public class Main {
    static int[][] ladder, snake;
    static boolean[] visit = new boolean[101];
    static int count = 0;
    static int n, m;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        ladder = new int[n][2];
        snake = new int[m][2];
        for (int i = 0; i < n; i++) {
            ladder[i][0] = sc.nextInt();
            ladder[i][1] = sc.nextInt();
        }
        for (int i = 0; i < m; i++) {
            snake[i][0] = sc.nextInt();
            snake[i][1] = sc.nextInt();
        }
        bfs();
        System.out.println(count);
    }

    static void bfs() {
        Queue<Integer> q = new LinkedList<>();
        q.add(1);
        visit[1] = true;
        while (!q.isEmpty()) {
            int now = q.poll();
            count++;
            for (int d = 6; d >= 1; d--) {
                int next = now + d;
                if (next == 100) return;
                if (next > 100) continue;
                for (int k = 0; k < n; k++) {
                    if (ladder[k][0] == next) next = ladder[k][1];
                }
                for (int k = 0; k < n; k++) {
                    if (snake[k][0] == next) next = snake[k][1];
                }
                if (!visit[next]) {
                    visit[next] = true;
                    q.add(next);
                }
            }
        }
    }
}
