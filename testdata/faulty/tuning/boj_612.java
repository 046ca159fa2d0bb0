import java.io.*;
import java.util.*;

public class Main {
    static final int INF = 1_000_000;
    static int[] warp = new int[101];
    static Integer[] memo = new Integer[101];

    // pos에서 100까지 가는 최소 횟수
    static int solve(int pos) {
        if (pos == 100) return 0;
        if (memo[pos] != null) return memo[pos];
        memo[pos] = INF;

        int best = INF;
        for (int d = 6; d >= 1; d--) {
            int next = pos + d;
            if (next > 100) continue;
            if (warp[next] != 0) next = warp[next];
            best = Math.min(best, solve(next) + 1);
        }
        return memo[pos] = best;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        for (int i = 0; i < n + m; i++) {
            st = new StringTokenizer(br.readLine());
            int from = Integer.parseInt(st.nextToken());
            warp[from] = Integer.parseInt(st.nextToken());
        }
        System.out.println(solve(1));
    }
}
