import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.LinkedList;
import java.util.Queue;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] nm = br.readLine().split(" ");
        int k = Integer.parseInt(nm[0]) + Integer.parseInt(nm[1]);
        int[] arr = new int[101];
        boolean[] visit = new boolean[101];
        for (int i = 0; i < k; i++) {
            String[] s = br.readLine().split(" ");
            arr[Integer.parseInt(s[0])] = Integer.parseInt(s[1]);
        }

        Queue<Integer> que = new LinkedList<>();
        que.offer(1);
        int count = 0;
        while (!que.isEmpty()) {
            int now = que.poll();
            if (now == 100) break;
            count++; // 주사위 굴리기
            for (int i = 1; i <= 6; i++) {
                int next = now + i;
                if (arr[next] != 0) next = arr[next];
                if (next > 100 || visit[next]) continue;
                visit[next] = true;
                que.offer(next);
            }
        }
        System.out.println(count);
    }
}
