// bug: The level loop re-reads q.size() while the queue changes, so its rounds are not BFS levels.
// true: too-low too-high mixes-levels:17
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt() + sc.nextInt();
        int[] arr = new int[101];
        for (int i = 0; i < n; i++) arr[sc.nextInt()] = sc.nextInt();
        boolean[] check = new boolean[101];
        Queue<Integer> q = new LinkedList<>();
        q.add(1);
        int result = 0;
        while (!q.isEmpty()) {
            result++;
            for (int s = 0; s < q.size(); s++) {
                int now = q.poll();
                for (int d = 1; d <= 6; d++) {
                    int next = now + d;
                    if (next == 100) {
                        System.out.println(result);
                        return;
                    }
                    if (arr[next] != 0) next = arr[next];
                    if (check[next]) continue;
                    check[next] = true;
                    q.add(next);
                }
            }
        }
    }
}
