import java.util.*;

public class Main {
    static int[][] map = new int[10][10];
    static boolean[][] wall = new boolean[10][10];
    static boolean[][] seen = new boolean[10][10];

    static class Point {
        int r, c, step;
        Point(int r, int c, int step) {
            this.r = r;
            this.c = c;
            this.step = step;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        for (int i = 0; i < n; i++) {
            int x = sc.nextInt() - 1;
            int y = sc.nextInt() - 1;
            map[x / 10][x % 10] = y;
        }
        for (int i = 0; i < m; i++) {
            int u = sc.nextInt() - 1;
            int v = sc.nextInt() - 1;
            wall[u / 10][u % 10] = true;
        }
        Queue<Point> q = new LinkedList<>();
        q.add(new Point(0, 0, 0));
        seen[0][0] = true;
        int answer = 0;
        while (!q.isEmpty()) {
            Point p = q.poll();
            if (p.r == 9 && p.c == 9) {
                answer = p.step;
                break;
            }
            for (int d = 1; d <= 6; d++) {
                int nr = p.r;
                int nc = p.c + d;
                if (nc >= 10) {
                    nc -= 10;
                    nr++;
                }
                if (nr >= 10) continue;
                if (wall[nr][nc]) continue;
                if (map[nr][nc] > 0) {
                    int t = map[nr][nc];
                    nr = t / 10;
                    nc = t % 10;
                }
                if (seen[nr][nc]) continue;
                seen[nr][nc] = true;
                q.add(new Point(nr, nc, p.step + 1));
            }
        }
        System.out.println(answer);
    }
}
