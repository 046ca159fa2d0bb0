import java.io.*;
import java.util.*;

public class Main {
    static int N, M;
    static int answer = Integer.MAX_VALUE;
    static int[] map = new int[101];
    static boolean[] visited = new boolean[101];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());

        for (int i = 1; i <= 100; i++) map[i] = i;

        // 사다리 + 뱀
        for (int i = 0; i < N + M; i++) {
            st = new StringTokenizer(br.readLine());
            int from = Integer.parseInt(st.nextToken());
            int to = Integer.parseInt(st.nextToken());
            map[from] = to;
        }

        dfs(1, 0);
        System.out.println(answer);
    }

    private static void dfs(int pos, int depth) {
        if (depth >= answer) return; // 가지치기
        if (pos == 100) {
            answer = depth;
            return;
        }
        visited[pos] = true;

        for (int dice = 6; dice >= 1; dice--) {
            if (pos + dice > 100) continue;
            int next = map[pos + dice];
            if (visited[next]) continue;
            // System.out.println(pos + " -> " + next);
            dfs(next, depth + 1);
        }
    }
}
