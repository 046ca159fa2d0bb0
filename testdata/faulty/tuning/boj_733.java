import java.util.*;
import java.io.*;

public class Main {
    static int[] origin = new int[101];
    static boolean[] isStart = new boolean[101];
    static int[] left = new int[101];

    // 100에서 거꾸로 내려간다
    static void back(int pos, int cnt) {
        if (left[pos] <= cnt) return;
        left[pos] = cnt;

        if (origin[pos] != 0) pos = origin[pos];
        for (int prev = Math.max(1, pos - 6); prev < pos; prev++) {
            if (isStart[prev]) continue;
            back(prev, cnt + 1);
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        int k = Integer.parseInt(s[0]) + Integer.parseInt(s[1]);
        for (int i = 0; i < k; i++) {
            s = br.readLine().split(" ");
            int a = Integer.parseInt(s[0]), b = Integer.parseInt(s[1]);
            origin[b] = a;
            isStart[a] = true;
        }
        Arrays.fill(left, 200);
        back(100, 0);
        System.out.print(left[1]);
    }
}
