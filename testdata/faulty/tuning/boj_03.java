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

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());

        for (int i = 0; i < N + M; i++) {
            st = new StringTokenizer(br.readLine());
            int from = Integer.parseInt(st.nextToken());
            map[from] = Integer.parseInt(st.nextToken());
        }
        System.out.println(bfs());
    }

    static int bfs() {
        Queue<Node> queue = new LinkedList<>();
        queue.offer(new Node(1, 0));
        int result = Integer.MAX_VALUE;

        while (!queue.isEmpty()) {
            Node cur = queue.poll();
            visited[cur.pos] = true;
            if (cur.pos == 100) {
                result = Math.min(result, cur.cnt);
                continue;
            }
            for (int i = 1; i <= 6; i++) {
                int next = cur.pos + i;
                if (next > 100) break;
                if (map[next] != 0) next = map[next];
                if (!visited[next]) {
                    queue.offer(new Node(next, cur.cnt + 1));
                }
            }
        }
        return result;
    }
}
