import java.io.*;
import java.util.*;

public class Main {
    static class Node {
        int pos, cnt;

        Node(int pos, int cnt) {
            this.pos = pos;
            this.cnt = cnt;
        }
    }

    static int[] map = new int[101];
    static boolean[] visited = new boolean[101];

    static int bfs() {
        Queue<Node> q = new ArrayDeque<>();
        q.offer(new Node(1, 0));
        visited[1] = true;
        while (!q.isEmpty()) {
            Node now = q.poll();
            if (now.pos == 100) return now.cnt;
            for (int i = 1; i <= 6; i++) {
                int next = now.pos + i;
                if (next > 100 || visited[next]) continue;
                visited[next] = true;
                q.offer(new Node(map[next] == 0 ? next : map[next], now.cnt + 1));
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int total = Integer.parseInt(st.nextToken()) + Integer.parseInt(st.nextToken());
        while (total-- > 0) {
            st = new StringTokenizer(br.readLine());
            map[Integer.parseInt(st.nextToken())] = Integer.parseInt(st.nextToken());
        }
        System.out.println(bfs());
    }
}
