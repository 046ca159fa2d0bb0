import java.awt.Point;
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int ladders = in.nextInt(), snakes = in.nextInt();
        Point[][] link = new Point[10][10];
        int[][] step = new int[10][10];
        for (int[] row : step) Arrays.fill(row, -1);

        for (int i = 0; i < ladders + snakes; i++) {
            int s = in.nextInt() - 1;
            int e = in.nextInt() - 1;
            link[s / 10][s % 10] = new Point(e / 10, e % 10);
        }

        Deque<Point> dq = new ArrayDeque<>();
        dq.add(new Point(0, 0));
        step[0][0] = 0;
        while (!dq.isEmpty()) {
            Point p = dq.poll();
            for (int d = 1; d <= 6; d++) {
                int r = p.x;
                int c = p.y + d;
                // 다음 줄로 넘어가는 경우
                if (c > 10) {
                    r++;
                    c -= 10;
                }
                if (r >= 10) continue;
                Point np = link[r][c] == null ? new Point(r, c) : link[r][c];
                if (step[np.x][np.y] < 0) {
                    step[np.x][np.y] = step[p.x][p.y] + 1;
                    dq.add(np);
                }
            }
        }
        System.out.println(step[9][9]);
    }
}
