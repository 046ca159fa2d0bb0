import java.io.*;
import java.util.*;

public class Main {
    static int[] board = new int[101];
    static int[] dist = new int[101];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int total = Integer.parseInt(st.nextToken()) + Integer.parseInt(st.nextToken());
        for (int i = 0; i < total; i++) {
            st = new StringTokenizer(br.readLine());
            board[Integer.parseInt(st.nextToken())] = Integer.parseInt(st.nextToken());
        }
        Arrays.fill(dist, Integer.MAX_VALUE);

        Deque<Integer> dq = new ArrayDeque<>();
        dq.add(1);
        dist[1] = 0;
        while (!dq.isEmpty()) {
            int cur = dq.pollFirst();
            // 사다리, 뱀 이동
            if (board[cur] != 0 && dist[board[cur]] > dist[cur]) {
                dist[board[cur]] = dist[cur];
                dq.addFirst(board[cur]);
            }
            // 주사위 이동
            for (int d = 1; d <= 6; d++) {
                if (cur + d <= 100 && dist[cur + d] > dist[cur] + 1) {
                    dist[cur + d] = dist[cur] + 1;
                    dq.addLast(cur + d);
                }
            }
        }
        System.out.println(dist[100]);
    }
}
