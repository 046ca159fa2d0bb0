import java.io.*;
import java.util.*;

public class Main {
    static final int INF = 987654321;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int total = Integer.parseInt(st.nextToken()) + Integer.parseInt(st.nextToken());

        Map<Integer, Integer> portal = new HashMap<>();
        while (total-- > 0) {
            st = new StringTokenizer(br.readLine());
            portal.put(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()));
        }

        // 사다리 없이 걸어가는 경우부터 차례로 갱신
        int[] cost = new int[101];
        Arrays.fill(cost, INF);
        cost[1] = 0;

        boolean updated = true;
        while (updated) {
            updated = false;
            for (int cur = 1; cur < 100; cur++) {
                if (cost[cur] == INF) continue;
                for (int next = cur + 1; next <= Math.min(100, cur + 6); next++) {
                    if (portal.containsKey(next)) {
                        int exit = portal.get(next);
                        cost[exit] = Math.min(cost[exit], cost[cur] + 1);
                    } else if (cost[next] > cost[cur] + 1) {
                        cost[next] = cost[cur] + 1;
                        updated = true;
                    }
                }
            }
        }
        System.out.println(cost[100]);
    }
}
