import java.util.*;

public class Main {
    static int[] ladderFrom = new int[101];
    static int[] snakeFrom = new int[101];
    static boolean[] isLadder = new boolean[101];
    static boolean[] isSnake = new boolean[101];
    static int[] remain = new int[101];

    // 100번 칸에서 거꾸로 내려간다
    static void back(int cell, int rolls) {
        if (remain[cell] <= rolls) return;
        remain[cell] = rolls;

        stepBack(cell, rolls);
        if (ladderFrom[cell] > 0) stepBack(ladderFrom[cell], rolls);
        if (snakeFrom[cell] > 0) stepBack(snakeFrom[cell], rolls);
    }

    static void stepBack(int cell, int rolls) {
        for (int prev = Math.max(1, cell - 6); prev < cell; prev++) {
            if (isSnake[prev]) continue;
            back(prev, rolls + 1);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        for (int i = 0; i < n; i++) {
            int x = sc.nextInt(), y = sc.nextInt();
            isLadder[x] = true;
            ladderFrom[y] = x;
        }
        for (int i = 0; i < m; i++) {
            int u = sc.nextInt(), v = sc.nextInt();
            isSnake[u] = true;
            snakeFrom[v] = u;
        }
        Arrays.fill(remain, 1000);
        back(100, 0);
        System.out.println(remain[1]);
        sc.close();
    }
}
