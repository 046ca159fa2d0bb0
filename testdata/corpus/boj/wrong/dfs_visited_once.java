// bug: A DFS that visits each square once keeps the first depth it finds rather than the smallest.
// true: too-high stack-for-queue wrong-test:15
import java.util.Scanner;

public class Main {
    static int[] map = new int[101];
    static boolean[] visited = new boolean[101];
    static int answer = Integer.MAX_VALUE;

    static void dfs(int pos, int depth) {
        if (pos == 100) {
            answer = Math.min(answer, depth);
            return;
        }
        if (pos > 100 || visited[pos]) return;
        visited[pos] = true;
        if (map[pos] != 0) {
            dfs(map[pos], depth);
            return;
        }
        for (int i = 6; i >= 1; i--) dfs(pos + i, depth + 1);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        for (int i = 0; i < n + m; i++) {
            int a = sc.nextInt();
            map[a] = sc.nextInt();
        }
        dfs(1, 0);
        System.out.println(answer);
    }
}
