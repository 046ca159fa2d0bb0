import java.util.*;

public class Main {
    static int N, M;
    static int[][] ladder = new int[15][2];
    static int[][] snake = new int[15][2];
    static boolean[] visited = new boolean[101];
    static int min = Integer.MAX_VALUE;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        for (int i = 0; i < N; i++) {
            ladder[i][0] = sc.nextInt();
            ladder[i][1] = sc.nextInt();
        }
        for (int i = 0; i < M; i++) {
            snake[i][0] = sc.nextInt();
            snake[i][1] = sc.nextInt();
        }
        bfs();
        System.out.println(min);
    }

    static void bfs() {
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {1, 0});
        visited[1] = true;
        while (!q.isEmpty()) {
            int[] now = q.poll();
            if (now[0] == 100) {
                min = Math.min(min, now[1]);
                continue;
            }
            int next = now[0];
            for (int d = 1; d <= 6; d++) {
                next++;
                if (next > 100) break;
                for (int j = 0; j < N; j++) {
                    if (ladder[j][0] == next) {
                        next = ladder[j][1];
                    } else if (snake[j][0] == next) {
                        next = snake[j][1];
                    }
                }
                if (!visited[next]) {
                    visited[next] = true;
                    q.add(new int[] {next, now[1] + 1});
                }
            }
        }
    }
}
