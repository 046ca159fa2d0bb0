import java.util.ArrayList;
import java.util.HashMap;
import java.util.Scanner;

public class Main {
    static HashMap<Integer, Integer> ladder = new HashMap<>();
    static ArrayList<Integer> snake = new ArrayList<>();
    static int answer = Integer.MAX_VALUE;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        for (int i = 0; i < n; i++) {
            ladder.put(sc.nextInt(), sc.nextInt());
        }
        for (int i = 0; i < m; i++) {
            int u = sc.nextInt();
            int v = sc.nextInt();
            snake.add(u);
        }
        play(1, 0);
        System.out.println(answer);
        sc.close();
    }

    static void play(int now, int count) {
        if (count >= answer) return; // 가지치기
        if (now >= 94) {
            answer = Math.min(answer, now == 100 ? count : count + 1);
            return;
        }
        for (int i = 6; i >= 1; i--) {
            int next = now + i;
            if (snake.contains(next)) continue;
            if (ladder.containsKey(next)) {
                play(ladder.get(next), count + 1);
                return;
            }
        }
        for (int i = 6; i >= 1; i--) {
            if (!snake.contains(now + i)) {
                play(now + i, count + 1);
                break;
            }
        }
    }
}
