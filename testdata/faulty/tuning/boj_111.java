import java.io.*;
import java.util.*;

public class Main {
    static int[] map = new int[101];
    static boolean[] visited = new boolean[101];

    static class Node {
        int pos, cnt;

        Node(int pos, int cnt) {
            this.pos = pos;
            this.cnt = cnt;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());

        for (int i = 0; i < N + M; i++) {
            st = new StringTokenizer(br.readLine());
            int from = Integer.parseInt(st.nextToken());
            int to = Integer.parseInt(st.nextToken());
            map[from] = to;
        }
        System.out.println(bfs());
    }

    static int bfs() {
        Queue<Node> queue = new LinkedList<>();
        queue.offer(new Node(1, 0));
        visited[1] = true;

        while (!queue.isEmpty()) {
            Node cur = queue.poll();
            if (cur.pos == 100) return cur.cnt;

            for (int d = 1; d <= 6; d++) {
                int np = cur.pos + d;
                if (visited[np] || np > 100) continue;
                visited[np] = true;
                if (map[np] > 0) {
                    queue.offer(new Node(map[np], cur.cnt + 1));
                } else {
                    queue.offer(new Node(np, cur.cnt + 1));
                }
            }
        }
        return -1;
    }
}
