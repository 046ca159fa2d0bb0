import java.io.*;
import java.util.*;

public class Main {
    static class Point {
        int r, c, cnt;

        Point(int r, int c, int cnt) {
            this.r = r;
            this.c = c;
            this.cnt = cnt;
        }
    }

    static int[][] board = new int[10][10];
    static boolean[][] visited = new boolean[10][10];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int total = Integer.parseInt(st.nextToken()) + Integer.parseInt(st.nextToken());
        while (total-- > 0) {
            st = new StringTokenizer(br.readLine());
            int s = Integer.parseInt(st.nextToken()) - 1;
            int e = Integer.parseInt(st.nextToken()) - 1;
            board[s / 10][s % 10] = e;
        }
        System.out.println(bfs());
    }

    private static int bfs() {
        Queue<Point> queue = new LinkedList<>();
        queue.offer(new Point(0, 0, 0));
        visited[0][0] = true;
        while (!queue.isEmpty()) {
            Point p = queue.poll();
            if (p.r == 9 && p.c == 9) return p.cnt;
            for (int d = 1; d <= 6; d++) {
                int nr = p.r;
                int nc = p.c + d;
                if (nc > 10) { // 다음 줄
                    nr++;
                    nc -= 10;
                }
                if (nr >= 10) continue;
                int warp = board[nr][nc];
                if (warp != 0) {
                    nr = warp / 10;
                    nc = warp % 10;
                }
                if (visited[nr][nc]) continue;
                visited[nr][nc] = true;
                queue.offer(new Point(nr, nc, p.cnt + 1));
            }
        }
        return -1;
    }
}
