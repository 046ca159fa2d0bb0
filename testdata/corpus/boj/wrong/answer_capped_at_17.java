// bug: The best answer starts at 17, but snakes can make a board need more rolls than that.
// true: too-low at-most-17 slip:8
import java.util.*;

public class Main {
    static int[] to = new int[101];
    static int[] best = new int[101];
    static int min = 17; // 6씩만 가도 17번

    static void go(int x, int cnt) {
        if (x > 100 || cnt >= min) return;
        if (x == 100) {
            min = cnt;
            return;
        }
        if (to[x] != 0) x = to[x];
        if (best[x] <= cnt) return;
        best[x] = cnt;
        for (int d = 6; d >= 1; d--) go(x + d, cnt + 1);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int k = sc.nextInt() + sc.nextInt();
        while (k-- > 0) to[sc.nextInt()] = sc.nextInt();
        Arrays.fill(best, 100);
        go(1, 0);
        System.out.println(min);
    }
}
