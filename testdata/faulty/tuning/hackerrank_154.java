import java.util.*;

public class Solution {
    static final int BIG = 1000;
    static int[] end;

    static int solve() {
        int[] d = new int[101];
        boolean[] done = new boolean[101];
        int i, u, v, w;
        Arrays.fill(d, BIG);
        d[1] = 0;
        while (true) {
            u = 0;
            for (i = 1; i <= 100; i++) if (!done[i] && d[i] < d[u]) u = i;
            if (u == 0) break;
            done[u] = true;
            for (i = 1; i <= 6 && u + i <= 100; i++) {
                v = u + i;
                w = 1;
                if (end[v] > v) {
                    v = end[v];
                    // w++;
                } else if (end[v] != 0 && end[v] < v) {
                    v = end[v];
                    w++;
                }
                if (d[u] + w < d[v]) d[v] = d[u] + w;
            }
        }
        if (d[100] == BIG) {
            System.out.println(-1);
        }
        return d[100];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int t = in.nextInt();
        int k, part, a, res;
        while (t-- > 0) {
            end = new int[101];
            for (part = 0; part < 2; part++) {
                k = in.nextInt();
                while (k-- > 0) {
                    a = in.nextInt();
                    end[a] = in.nextInt();
                }
            }
            res = solve();
            if (res >= BIG || res < 0) res = -1;
            System.out.println(res);
        }
    }
}
