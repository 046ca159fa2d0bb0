import java.util.*;

public class Main {
    static int[] map = new int[101];
    static boolean[] visit = new boolean[101];

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        for (int i = 1; i <= 100; i++) map[i] = i;
        for (int i = 0; i < n + m; i++) {
            int from = sc.nextInt();
            map[from] = sc.nextInt();
        }
        System.out.println(bfs());
    }

    static int bfs() {
        Queue<Integer> q = new LinkedList<>();
        q.offer(1);
        visit[1] = true;
        int turn = 0;
        while (!q.isEmpty()) {
            turn++;
            for (int s = 0; s < q.size(); s++) {
                int now = q.poll();
                for (int dice = 1; dice <= 6; dice++) {
                    if (now + dice > 100) continue;
                    int next = map[now + dice];
                    if (next == 100) return turn;
                    if (visit[next]) continue;
                    visit[next] = true;
                    q.offer(next);
                }
            }
        }
        return -1;
    }
}
