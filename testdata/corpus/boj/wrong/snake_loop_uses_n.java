// bug: The snake loop runs N times instead of M, so it drops snakes when N < M and reads past the input when N > M.
// true: crash stands-on-snake misses-snake-ride too-low too-high slip:21
// line: 11 21
import java.io.*;
import java.util.*;

public class Main {
    static int[] move = new int[101];

    static void readPair(BufferedReader br) throws IOException {
        StringTokenizer st = new StringTokenizer(br.readLine());
        move[Integer.parseInt(st.nextToken())] = Integer.parseInt(st.nextToken());
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());
        for (int i = 0; i < N; i++) readPair(br); // 사다리
        for (int i = 0; i < N; i++) readPair(br); // 뱀
        int[] cnt = new int[101];
        Queue<Integer> q = new LinkedList<>();
        q.add(1);
        while (!q.isEmpty()) {
            int now = q.poll();
            for (int d = 1; d <= 6 && now + d <= 100; d++) {
                int next = move[now + d] == 0 ? now + d : move[now + d];
                if (cnt[next] == 0) {
                    cnt[next] = cnt[now] + 1;
                    q.add(next);
                }
            }
        }
        System.out.println(cnt[100]);
    }
}
