import java.util.*;

public class Main {
    static int[][] grid = new int[10][10];
    static int[][] step = new int[10][10];

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int ladder = scan.nextInt(), snake = scan.nextInt();
        for (int i = 0; i < ladder + snake; i++) {
            int a = scan.nextInt() - 1;
            int b = scan.nextInt();
            grid[a / 10][a % 10] = b;
        }

        Queue<int[]> que = new LinkedList<>();
        que.add(new int[]{0, 0});
        step[0][0] = 1;
        while (!que.isEmpty()) {
            int[] now = que.poll();
            for (int k = 1; k <= 6; k++) {
                int r = now[0];
                int c = now[1] + k;
                if (c > 10) { // 다음 줄
                    r++;
                    c -= 10;
                }
                if (r >= 10) continue;
                int g = grid[r][c];
                if (g > 0) {
                    r = (g - 1) / 10;
                    c = (g - 1) % 10;
                }
                if (step[r][c] > 0) continue;
                step[r][c] = step[now[0]][now[1]] + 1;
                que.add(new int[]{r, c});
            }
        }
        System.out.print(step[9][9] - 1);
    }
}
