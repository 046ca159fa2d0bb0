import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static int[][] map = new int[10][10];
    static boolean[][] v = new boolean[10][10];

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        for (int i = 0; i < n + m; i++) {
            int a = sc.nextInt();
            int b = sc.nextInt();
            map[a / 10][(a - 1) % 10] = b;
        }
        System.out.println(bfs());
    }

    private static int bfs() {
        ArrayDeque<int[]> dq = new ArrayDeque<>();
        dq.add(new int[]{0, 0, 0}); // 행, 열, 횟수
        v[0][0] = true;
        while (!dq.isEmpty()) {
            int[] now = dq.poll();
            if (now[0] == 9 && now[1] == 9) return now[2];
            for (int d = 1; d <= 6; d++) {
                int nr = now[0];
                int nc = now[1] + d;
                if (nc >= 10) { // 다음 줄로
                    nr++;
                    nc -= 10;
                }
                if (nr >= 10) continue;
                if (map[nr][nc] != 0) {
                    int num = map[nr][nc] - 1;
                    nr = num / 10;
                    nc = num % 10;
                }
                if (v[nr][nc]) continue;
                v[nr][nc] = true;
                dq.add(new int[]{nr, nc, now[2] + 1});
            }
        }
        return -1;
    }
}
