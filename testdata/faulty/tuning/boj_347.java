import java.io.*;
import java.util.*;

public class Main {
    static int N, M, ans;
    static HashMap<Integer, Integer> ladder = new HashMap<>();
    static HashMap<Integer, Integer> snake = new HashMap<>();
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
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            ladder.put(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()));
        }
        for (int i = 0; i < M; i++) {
            st = new StringTokenizer(br.readLine());
            snake.put(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()));
        }
        bfs();
        System.out.println(ans);
    }

    private static void bfs() {
        Queue<Node> q = new LinkedList<>();
        q.offer(new Node(1, 0));
        visited[1] = true;
        while (!q.isEmpty()) {
            Node cur = q.poll();
//            System.out.println(cur.pos + " " + cur.cnt);
            if (cur.pos == 100) {
                ans = cur.cnt;
                return;
            }
            for (int d = 1; d <= 6; d++) {
                int next = cur.pos + d;
                if (next > 100) continue;
                if (ladder.containsKey(next) && !visited[ladder.get(next)]) {
                    visited[ladder.get(next)] = true;
                    q.offer(new Node(ladder.get(next), cur.cnt + 1));
                } else if (snake.containsKey(next) && !visited[snake.get(next)]) {
                    visited[snake.get(next)] = true;
                    q.offer(new Node(snake.get(next), cur.cnt + 1));
                } else if (!visited[next]) {
                    visited[next] = true;
                    q.offer(new Node(next, cur.cnt + 1));
                }
            }
        }
    }
}
