import java.io.*;
import java.util.*;

public class Main {
    static int[] road = new int[101];
    static int[] min = new int[101];

    static void dfs(int now) {
        for (int dice = 6; dice > 0; dice--) {
            int next = now + dice;
            if (next > 100) continue;
            if (road[next] != 0) next = road[next];
            if (min[next] > min[now] + 1) {
                min[next] = min[now] + 1;
                dfs(next);
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        StringTokenizer st = new StringTokenizer(br.readLine(), " ");
        int N = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());
        for (int i = 0; i < N + M; i++) {
            st = new StringTokenizer(br.readLine(), " ");
            int from = Integer.parseInt(st.nextToken());
            road[from] = Integer.parseInt(st.nextToken());
        }
        Arrays.fill(min, Integer.MAX_VALUE);
        min[1] = 0;
        dfs(1);
        bw.write(min[100] + "\n");
        bw.flush();
        bw.close();
    }
}
