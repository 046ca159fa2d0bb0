import java.util.*;

public class Main {
    static int[] map = new int[101];
    static int[] count = new int[101];
    static int answer = Integer.MAX_VALUE;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int N = sc.nextInt();
        int M = sc.nextInt();
        for (int i = 1; i <= 100; i++) map[i] = i;
        for (int i = 0; i < N + M; i++) {
            int from = sc.nextInt();
            map[from] = sc.nextInt();
        }
        dfs(1, 0);
        System.out.println(answer);
    }

    static void dfs(int pos, int depth) {
        if (pos == 100) {
            answer = Math.min(answer, depth);
            return;
        }
        if (depth >= answer) return; // 가지치기
        if (count[pos] != 0) return;
        count[pos] = depth;

        // 큰 눈부터
        for (int i = 6; i >= 1; i--) {
            if (pos + i <= 100) {
                dfs(map[pos + i], depth + 1);
            }
        }
    }
}
