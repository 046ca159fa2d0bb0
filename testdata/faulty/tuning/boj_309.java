import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static int[] board = new int[101];
    static int[] best = new int[101];

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        for (int i = 0; i < n + m; i++) {
            int from = sc.nextInt();
            board[from] = sc.nextInt();
        }
        Arrays.fill(best, Integer.MAX_VALUE);
        dfs(1, 0);
        System.out.println(best[100]);
    }

    static void dfs(int pos, int depth) {
        if (pos > 100) return;
        // 가지치기
        if (best[pos] <= depth) return;
        best[pos] = depth;

        if (board[pos] != 0) {
            dfs(board[pos], depth + 1);
            return;
        }
        for (int dice = 1; dice < 6; dice++) {
            dfs(pos + dice, depth + 1);
        }
    }
}
