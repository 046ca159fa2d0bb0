import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.*;

public class Main {
    static HashMap<Integer, Integer> ladder = new HashMap<>();
    static HashMap<Integer, Integer> snake = new HashMap<>();

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        int n = Integer.parseInt(s[0]), m = Integer.parseInt(s[1]);
        for (int i = 0; i < n + m; i++) {
            s = br.readLine().split(" ");
            if (i < n) ladder.put(Integer.parseInt(s[0]), Integer.parseInt(s[1]));
            else snake.put(Integer.parseInt(s[0]), Integer.parseInt(s[1]));
        }

        int[] board = new int[101];
        Queue<Integer> q = new LinkedList<>();
        q.add(1);
        board[1] = 1;
        while (!q.isEmpty()) {
            int x = q.remove();
            for (int i = 1; i < 7; i++) {
                int nx = x + i;
                if (nx > 100) continue;
                if (ladder.containsKey(nx)) {
                    nx = ladder.get(nx);
                } else if (snake.containsKey(nx) && board[snake.get(nx)] == 0) {
                    nx = snake.get(nx);
                }
                if (board[nx] == 0) {
                    board[nx] = board[x] + 1;
                    q.add(nx);
                }
            }
        }
        System.out.print(board[100]);
    }
}
