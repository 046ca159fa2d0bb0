import java.io.*;
import java.util.StringTokenizer;

public class Main {
    static int[] map = new int[101];
    static boolean[] onPath = new boolean[101];
    static int answer = Integer.MAX_VALUE;

    static void backtrack(int now, int depth) {
        if (depth >= answer) return;
        if (now == 100) {
            answer = depth;
            return;
        }
        onPath[now] = true;
        for (int dice = 6; dice >= 1; dice--) {
            int next = now + dice;
            if (next > 100) continue;
            if (map[next] != 0) next = map[next];
            if (!onPath[next]) {
                backtrack(next, depth + 1);
            }
        }
        onPath[now] = false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int total = Integer.parseInt(st.nextToken()) + Integer.parseInt(st.nextToken());
        while (total-- > 0) {
            st = new StringTokenizer(br.readLine());
            int from = Integer.parseInt(st.nextToken());
            map[from] = Integer.parseInt(st.nextToken());
        }
        backtrack(1, 0);
        System.out.println(answer);
    }
}
