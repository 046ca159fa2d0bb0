import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static List<List<Integer>> graph = new ArrayList<>();
    static boolean[] visited = new boolean[101];
    static int answer = Integer.MAX_VALUE;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        int[] tele = new int[101];
        for (int i = 0; i < n + m; i++) {
            st = new StringTokenizer(br.readLine());
            int x = Integer.parseInt(st.nextToken());
            tele[x] = Integer.parseInt(st.nextToken());
        }
        // 그래프 만들기
        for (int i = 0; i <= 100; i++) {
            graph.add(new ArrayList<>());
            for (int j = Math.min(100, i + 6); j > i; j--) {
                graph.get(i).add(tele[j] == 0 ? j : tele[j]);
            }
        }
        dfs(1, 0);
        System.out.println(answer);
    }

    static void dfs(int node, int depth) {
        if (node == 100) {
            answer = Math.min(answer, depth);
            return;
        }
        for (int next : graph.get(node)) {
            if (visited[next]) continue;
            if (next != 100) visited[next] = true;
            dfs(next, depth + 1);
        }
    }
}
