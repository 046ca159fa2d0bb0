import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;

public class Main {
    static Map<Integer, Integer> ladders = new HashMap<>();
    static Map<Integer, Integer> snakes = new HashMap<>();

    // 한 번 굴려서 갈 수 있는 모든 칸
    static TreeSet<Integer> roll(TreeSet<Integer> cur) {
        TreeSet<Integer> res = new TreeSet<>();
        for (int p : cur) {
            for (int d = 1; d <= 6; d++) {
                int t = p + d;
                if (t > 100) break;
                if (ladders.containsKey(t)) res.add(ladders.get(t));
                else res.add(snakes.getOrDefault(t, t));
            }
        }
        return res;
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        int n = Integer.parseInt(s[0]);
        int m = Integer.parseInt(s[1]);

        for (int i = 0; i < n; i++) {
            s = br.readLine().split(" ");
            ladders.put(Integer.parseInt(s[0]), Integer.parseInt(s[1]));
        }
        for (int i = 0; i < m; i++) {
            s = br.readLine().split(" ");
            int v = Integer.parseInt(s[0]);
            int u = Integer.parseInt(s[1]);
            snakes.put(u, v);
        }

        TreeSet<Integer> now = new TreeSet<>();
        now.add(1);
        int turn = 0;
        while (now.last() < 94) {
            now = roll(now);
            turn++;
            //System.out.println(turn + " " + now);
        }
        System.out.println(turn);
    }
}
