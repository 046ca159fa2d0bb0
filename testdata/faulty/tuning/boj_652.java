import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());

        Map<Integer, Integer> warp = new HashMap<>();
        for (int i = 0; i < n + m; i++) {
            st = new StringTokenizer(br.readLine());
            warp.put(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()));
        }

        boolean[] seen = new boolean[101];
        Queue<Integer> q = new ArrayDeque<>();
        q.offer(1);
        seen[1] = true;
        int turn = 0;

        while (!q.isEmpty()) {
            turn++;
            for (int s = 0; s < q.size(); s++) {
                int cur = q.poll();
                for (int d = 1; d <= 6 && cur + d <= 100; d++) {
                    int nx = warp.getOrDefault(cur + d, cur + d);
                    if (nx == 100) {
                        System.out.println(turn);
                        return;
                    }
                    if (!seen[nx]) {
                        seen[nx] = true;
                        q.offer(nx);
                    }
                }
            }
        }
    }
}
