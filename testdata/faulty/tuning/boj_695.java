import java.io.*;
import java.util.*;

public class Main {
    static int[][] map = new int[11][11];
    static boolean[][] visit = new boolean[11][11];
    static int N, M;

    static class Point {
        int r, c, cnt;
        Point(int r, int c, int cnt) {
            this.r = r;
            this.c = c;
            this.cnt = cnt;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        for (int i = 0; i < N + M; i++) {
            st = new StringTokenizer(br.readLine());
            int x = Integer.parseInt(st.nextToken());
            int y = Integer.parseInt(st.nextToken());
            if (x % 10 == 0) map[x / 10 - 1][10] = y;
            else map[x / 10][x % 10] = y;
        }
        Queue<Point> q = new LinkedList<>();
        q.add(new Point(0, 1, 0));
        visit[0][1] = true;
        while (!q.isEmpty()) {
            Point p = q.poll();
            if (p.r == 9 && p.c == 10) {
                System.out.println(p.cnt);
                return;
            }
            for (int d = 1; d <= 6; d++) {
                int nr = p.r;
                int nc = p.c + d;
                if (nc > 10) {
                    nr++;
                    nc -= 10;
                }
                if (nr > 9) continue;
                if (map[nr][nc] != 0) {
                    int to = map[nr][nc];
                    nr = to / 10;
                    nc = to % 10;
                    if (nc == 0) nc = 10;
                }
                if (visit[nr][nc]) continue;
                visit[nr][nc] = true;
                q.add(new Point(nr, nc, p.cnt + 1));
            }
        }
    }
}
