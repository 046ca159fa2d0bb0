import java.util.*;

public class Main {
    static int K;
    static int[] from, to, best;

    // a에서 b까지 주사위 횟수
    static int walk(int a, int b) {
        return (b - a + 5) / 6;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        K = s.nextInt() + s.nextInt();
        from = new int[K + 2];
        to = new int[K + 2];
        best = new int[K + 2];
        from[0] = to[0] = 1;
        for (int i = 1; i <= K; i++) {
            from[i] = s.nextInt();
            to[i] = s.nextInt();
        }
        from[K + 1] = to[K + 1] = 100;

        // 사다리/뱀을 정점으로 보고 다익스트라
        Arrays.fill(best, 1 << 20);
        best[0] = 0;
        boolean[] fin = new boolean[K + 2];
        for (int it = 0; it < K + 2; it++) {
            int p = -1;
            for (int i = 0; i < K + 2; i++)
                if (!fin[i] && (p < 0 || best[i] < best[p])) p = i;
            fin[p] = true;
            for (int i = 0; i < K + 2; i++) {
                if (from[i] <= to[p]) continue;
                best[i] = Math.min(best[i], best[p] + walk(to[p], from[i]));
            }
        }
        System.out.print(best[K + 1]);
    }
}
