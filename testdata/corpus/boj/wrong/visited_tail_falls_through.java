// bug: When a jump's destination is already visited, the else branch lets the piece rest on the jump's start.
// true: stands-on-snake skips-ladder too-low stays-on-jump rests-on-jump:28
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        int[] board = new int[101];
        for (int i = 0; i < n + m; i++) board[sc.nextInt()] = sc.nextInt();
        boolean[] visited = new boolean[101];
        int[] count = new int[101];
        Queue<Integer> q = new LinkedList<>();
        q.offer(1);
        visited[1] = true;
        while (!q.isEmpty()) {
            int cur = q.poll();
            for (int i = 1; i <= 6; i++) {
                int next = cur + i;
                if (next > 100 || visited[next]) continue;
                visited[next] = true;
                if (board[next] != 0 && !visited[board[next]]) {
                    visited[board[next]] = true;
                    count[board[next]] = count[cur] + 1;
                    q.offer(board[next]);
                } else {
                    count[next] = count[cur] + 1;
                    q.offer(next);
                }
            }
        }
        System.out.println(count[100]);
    }
}
