import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.HashMap;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] s = in.readLine().split(" ");
        int k = Integer.parseInt(s[0]) + Integer.parseInt(s[1]);

        HashMap<Integer, Integer> hm = new HashMap<>();
        for (int i = 0; i < k; i++) {
            s = in.readLine().split(" ");
            hm.put(Integer.valueOf(s[0]), Integer.valueOf(s[1]));
        }

        int limit = 100 / 6 + 1;
        // can[t][p] = t번 굴려서 p에 있을 수 있는가
        boolean[][] can = new boolean[limit + 1][101];
        can[0][0] = true;

        int answer = 0;
        for (int t = 1; t <= limit; t++) {
            for (int p = 0; p < 100; p++) {
                if (!can[t - 1][p]) continue;
                for (int np = p + 1; np <= Math.min(100, p + 6); np++) {
                    can[t][hm.getOrDefault(np, np)] = true;
                }
            }
            if (can[t][100]) {
                answer = t;
                break;
            }
        }
        System.out.print(answer);
    }
}
