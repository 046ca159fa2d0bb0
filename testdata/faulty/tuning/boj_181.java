import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.HashMap;

public class Main {

    static HashMap<Integer, Integer> event = new HashMap<>();

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        int total = Integer.parseInt(s[0]) + Integer.parseInt(s[1]);
        while (total-- > 0) {
            s = br.readLine().split(" ");
            event.put(Integer.parseInt(s[0]), Integer.parseInt(s[1]));
        }

        boolean[] isVisited = new boolean[101];
        ArrayDeque<Integer> dq = new ArrayDeque<>();
        dq.addLast(1);
        int level = 0;

        game:
        while (!dq.isEmpty()) {
            level++;
            for (int i = 0; i < dq.size(); i++) {
                int cur = dq.pollFirst();
                for (int dice = 1; dice <= 6; dice++) {
                    int np = event.getOrDefault(cur + dice, cur + dice);
                    if (np == 100) break game;
                    if (isVisited[np]) continue;
                    isVisited[np] = true;
                    dq.addLast(np);
                }
            }
        }
        System.out.println(level);
    }
}
