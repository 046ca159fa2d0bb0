import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    static final int INF = 987654321;
    static final int V = 100;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int bus = Integer.parseInt(st.nextToken()) + Integer.parseInt(st.nextToken());

        int[][] city = new int[V + 1][V + 1];
        boolean[] forced = new boolean[V + 1];
        for (int i = 1; i <= V; i++) {
            Arrays.fill(city[i], INF);
            city[i][i] = 0;
        }
        while (bus-- > 0) {
            st = new StringTokenizer(br.readLine());
            int s = Integer.parseInt(st.nextToken());
            int e = Integer.parseInt(st.nextToken());
            city[s][e] = 0;
            forced[s] = true;
        }
        for (int i = 1; i < V; i++) {
            if (forced[i]) continue;
            for (int j = i + 1; j <= Math.min(V, i + 6); j++) city[i][j] = 1;
        }

        // 플로이드 워셜
        for (int i = 1; i <= V; i++) {
            for (int j = 1; j <= V; j++) {
                for (int k = 1; k <= V; k++) {
                    city[i][j] = Math.min(city[i][j], city[i][k] + city[k][j]);
                }
            }
        }
        System.out.println(city[1][V]);
    }
}
