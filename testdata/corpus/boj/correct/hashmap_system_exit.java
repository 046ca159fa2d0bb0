import java.io.*;
import java.util.*;

public class Main {
    static HashMap<Integer, Integer> event = new HashMap<>();
    static HashSet<Integer> visit = new HashSet<>();

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().trim().split(" ");
        int n = Integer.parseInt(s[0]);
        int m = Integer.parseInt(s[1]);
        for (int i = 0; i < n + m; i++) {
            s = br.readLine().trim().split(" ");
            event.put(Integer.parseInt(s[0]), Integer.parseInt(s[1]));
        }
        Deque<int[]> dq = new ArrayDeque<>();
        dq.addLast(new int[] {1, 0});
        while (!dq.isEmpty()) {
            int[] cur = dq.pollFirst();
            // 94 이상이면 한 번에 도착
            if (cur[0] >= 94) {
                System.out.println(cur[1] + 1);
                System.exit(0);
            }
            for (int d = 1; d < 7; d++) {
                int next = event.getOrDefault(cur[0] + d, cur[0] + d);
                if (visit.add(next)) dq.addLast(new int[] {next, cur[1] + 1});
            }
        }
    }
}
