// bug: The dice loop stops at the first ladder, so larger rolls are never tried and 0 is printed if that cuts off the goal.
// true: too-high too-low slip:24
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        Map<Integer, Integer> ladder = new HashMap<>();
        Map<Integer, Integer> snake = new HashMap<>();
        for (int i = 0; i < n; i++) ladder.put(sc.nextInt(), sc.nextInt());
        for (int i = 0; i < m; i++) snake.put(sc.nextInt(), sc.nextInt());
        int[] dist = new int[101];
        Deque<Integer> q = new ArrayDeque<>();
        q.add(1);
        while (!q.isEmpty()) {
            int cur = q.poll();
            for (int to = cur + 1; to <= cur + 6 && to <= 100; to++) {
                int next = ladder.getOrDefault(to, snake.getOrDefault(to, to));
                if (dist[next] == 0) {
                    dist[next] = dist[cur] + 1;
                    q.add(next);
                }
                if (ladder.containsKey(to)) break;
            }
        }
        System.out.println(dist[100]);
    }
}
