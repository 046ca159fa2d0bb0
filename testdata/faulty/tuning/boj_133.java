import java.io.*;
import java.util.*;

public class Main {
    static class Node implements Comparable<Node> {
        int pos, cost;

        Node(int pos, int cost) {
            this.pos = pos;
            this.cost = cost;
        }

        @Override
        public int compareTo(Node o) {
            return o.pos - this.pos;
        }
    }

    static int[] warp = new int[101];

    static int dijkstra() {
        boolean[] done = new boolean[101];
        PriorityQueue<Node> pq = new PriorityQueue<>();
        pq.offer(new Node(1, 0));
        while (!pq.isEmpty()) {
            Node now = pq.poll();
            if (now.pos == 100) return now.cost;
            if (done[now.pos]) continue;
            done[now.pos] = true;
            for (int k = 1; k <= 6 && now.pos + k <= 100; k++) {
                int to = now.pos + k;
                if (warp[to] != 0) to = warp[to];
                if (!done[to]) pq.offer(new Node(to, now.cost + 1));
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
            int from = Integer.parseInt(st.nextToken());
            warp[from] = Integer.parseInt(st.nextToken());
        }
        System.out.println(dijkstra());
    }
}
