// bug: The BufferedWriter is never flushed or closed.
// true: no-output slip:29
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int k = Integer.parseInt(st.nextToken()) + Integer.parseInt(st.nextToken());
        Map<Integer, Integer> map = new HashMap<>();
        while (k-- > 0) {
            st = new StringTokenizer(br.readLine());
            map.put(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()));
        }
        int[] dist = new int[101];
        Queue<Integer> q = new ArrayDeque<>();
        q.add(1);
        while (!q.isEmpty()) {
            int x = q.poll();
            for (int y = x + 1; y <= Math.min(100, x + 6); y++) {
                int z = map.getOrDefault(y, y);
                if (dist[z] > 0) continue;
                dist[z] = dist[x] + 1;
                q.add(z);
            }
        }
        bw.write(dist[100] + "\n");
    }
}
