import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.*;

public class Main {
    static ArrayList<int[]> ladders = new ArrayList<>();
    static ArrayList<int[]> snakes = new ArrayList<>();
    static int[] best = new int[101];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        int n = Integer.parseInt(s[0]);
        int m = Integer.parseInt(s[1]);
        for (int i = 0; i < n + m; i++) {
            s = br.readLine().split(" ");
            int[] p = {Integer.parseInt(s[0]), Integer.parseInt(s[1])};
            if (i < n) ladders.add(p);
            else snakes.add(p);
        }
        Arrays.fill(best, 9999);
        play(1, 0);
        System.out.println(best[100]);
    }

    static void play(int pos, int cnt) {
        if (cnt >= best[pos] || cnt >= best[100]) return;
        best[pos] = cnt;

        for (int dice = 6; dice >= 1; dice--) {
            int next = pos + dice;
            if (next > 100) continue;

            boolean isSnake = false;
            for (int[] sn : snakes) {
                if (sn[0] == next) isSnake = true;
            }
            if (isSnake) continue;

            boolean isLadder = false;
            for (int[] l : ladders) {
                if (l[0] == next) {
                    isLadder = true;
                    next = l[1];
                    break;
                }
            }
            play(next, cnt + 1);
            if (isLadder) break;
        }
    }
}
