import java.io.*;
import java.util.*;

class Piece {
    int position;
    int count;

    Piece(int position, int count) {
        this.position = position;
        this.count = count;
    }
}

public class Main {
    static final int GOAL = 100;
    static int n, m;
    static int[] ladder = new int[GOAL + 1];
    static int[] snake = new int[GOAL + 1];
    static boolean[] isVisited = new boolean[GOAL + 1];

    static void input() throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] s = in.readLine().split(" ");
        n = Integer.parseInt(s[0]);
        m = Integer.parseInt(s[1]);
        // 사다리 정보
        for (int i = 0; i < n; i++) {
            s = in.readLine().split(" ");
            ladder[Integer.parseInt(s[0])] = Integer.parseInt(s[1]);
        }
        // 뱀 정보
        for (int i = 0; i < n; i++) {
            s = in.readLine().split(" ");
            snake[Integer.parseInt(s[0])] = Integer.parseInt(s[1]);
        }
    }

    static int search() {
        Queue<Piece> q = new ArrayDeque<>();
        q.add(new Piece(1, 0));
        isVisited[1] = true;
        while (!q.isEmpty()) {
            Piece now = q.remove();
            if (now.position == GOAL) {
                return now.count;
            }
            for (int dice = 6; dice >= 1; dice--) {
                int target = now.position + dice;
                if (target > GOAL) {
                    continue;
                }
                if (ladder[target] > 0) {
                    target = ladder[target];
                } else if (snake[target] > 0) {
                    target = snake[target];
                }
                if (!isVisited[target]) {
                    isVisited[target] = true;
                    q.add(new Piece(target, ++now.count));
                }
            }
        }
        return 0;
    }

    public static void main(String[] args) throws Exception {
        input();
        System.out.print(search());
    }
}
