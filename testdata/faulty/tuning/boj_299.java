import java.util.*;

class Main {
    static Map<Integer, Integer> link = new HashMap<>();
    static boolean[] visited = new boolean[101];
    static int min = Integer.MAX_VALUE;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int size = sc.nextInt() + sc.nextInt();
        for (int i = 0; i < size; i++) {
            link.put(sc.nextInt(), sc.nextInt());
        }
        visited[1] = true;
        dfs(1, 0);
        System.out.println(min);
    }

    // 백트래킹
    static void dfs(int cur, int depth) {
        if (depth >= min) return;
        if (cur == 100) {
            min = depth;
            return;
        }
        for (int dice = 6; dice >= 1; dice--) {
            if (cur + dice > 100) continue;
            int next = link.getOrDefault(cur + dice, cur + dice);
            if (visited[next]) continue;
            visited[next] = true;
            dfs(next, depth + 1);
            visited[next] = false;
        }
    }
}
