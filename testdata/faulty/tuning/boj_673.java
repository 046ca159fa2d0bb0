import java.io.*;
import java.util.*;

class Player {
    int location;
    int rolls;

    public Player(int location, int rolls) {
        this.location = location;
        this.rolls = rolls;
    }
}

public class Main {
    static int[] ladder = new int[101];
    static int[] snake = new int[101];
    static int[] best = new int[101];

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int N = sc.nextInt();
        int M = sc.nextInt();
        while (N-- > 0) {
            int x = sc.nextInt();
            ladder[x] = sc.nextInt();
        }
        while (M-- > 0) {
            int u = sc.nextInt();
            snake[u] = sc.nextInt();
        }
        for (int i = 2; i <= 100; i++) {
            best[i] = Integer.MAX_VALUE;
        }
        play();
        System.out.println(best[100]);
    }

    private static void play() {
        Deque<Player> dq = new ArrayDeque<>();
        dq.addLast(new Player(1, 0));

        while (!dq.isEmpty()) {
            Player p = dq.pollFirst();
            for (int dice = 6; dice > 0; dice--) {
                int target = p.location + dice;
                if (!isRange(target)) {
                    continue;
                }
                if (ladder[target] == 0 && snake[target] == 0) {
                    if (best[target] > p.rolls + 1) {
                        best[target] = p.rolls + 1;
                        dq.addLast(new Player(target, p.rolls + 1));
                    }
                } else {
                    if (ladder[target] != 0) {
                        if (best[ladder[target]] > p.rolls + 1) {
                            p.rolls++;
                            best[ladder[target]] = p.rolls;
                            dq.addLast(new Player(ladder[target], p.rolls));
                        }
                    } else {
                        if (best[snake[target]] > p.rolls + 1) {
                            best[snake[target]] = p.rolls + 1;
                            dq.addLast(new Player(snake[target], p.rolls + 1));
                        }
                    }
                }
            }
        }
    }

    private static boolean isRange(int x) {
        return 1 <= x && x <= 100;
    }
}
