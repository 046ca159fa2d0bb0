import java.io.*;
import java.util.*;

public class Main {
    static ArrayList<int[]> ladders = new ArrayList<>();
    static ArrayList<int[]> snakes = new ArrayList<>();
    static int[] best = new int[101];
    static int count = 0;
    static int min = Integer.MAX_VALUE;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        for (int i = 0; i < n + m; i++) {
            st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            if (i < n) ladders.add(new int[]{a, b});
            else snakes.add(new int[]{a, b});
        }
        Arrays.fill(best, 100000);
        dfs(1);
        System.out.println(min);
    }

    static void dfs(int pos) {
        if (count >= best[pos]) return; // 가지치기
        best[pos] = count;
        if (pos == 100) {
            if (count < min) min = count;
            return;
        }
        for (int dice = 6; dice >= 1; dice--) {
            if (pos + dice > 100) continue;
            int up = 0;
            int down = 0;
            for (int[] l : ladders) {
                if (l[0] == pos + dice) up = l[1];
            }
            for (int[] s : snakes) {
                if (s[0] == pos + dice) down = s[1];
            }
            count++;
            if (down != 0) {
                dfs(down);
                continue;
            }
            if (up != 0) {
                dfs(up);
            } else {
                dfs(pos + dice);
            }
            count--;
        }
    }
}
