import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static int[][] map = new int[10][10];
    static boolean[][] visit = new boolean[10][10];

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        for (int i = 0; i < n + m; i++) {
            int x = sc.nextInt() - 1;
            int y = sc.nextInt();
            map[x / 10][x % 10] = y;
        }
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[]{0, 0, 0});
        visit[0][0] = true;
        while (!q.isEmpty()) {
            int[] p = q.poll();
            if (p[0] == 9 && p[1] == 9) {
                System.out.println(p[2]);
                return;
            }
            for (int k = 1; k <= 6; k++) {
                int r = p[0];
                int c = p[1] + k;
                if (c >= 10) { // 다음 줄
                    c -= 10;
                    r++;
                }
                if (r >= 10) continue;
                int v = map[r][c];
                if (v > 0) {
                    r = v / 10;
                    c = v % 10;
                }
                if (visit[r][c]) continue;
                visit[r][c] = true;
                q.add(new int[]{r, c, p[2] + 1});
            }
        }
    }
}
