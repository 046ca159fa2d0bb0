import java.util.*;
import java.io.*;

public class Main {
    static int N, M, min = 17;
    static int[][] ladder, snake;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        N = Integer.parseInt(s[0]);
        M = Integer.parseInt(s[1]);
        ladder = new int[N][2];
        snake = new int[M][2];
        for (int i = 0; i < N; i++) {
            s = br.readLine().split(" ");
            ladder[i][0] = Integer.parseInt(s[0]);
            ladder[i][1] = Integer.parseInt(s[1]);
        }
        for (int i = 0; i < M; i++) {
            s = br.readLine().split(" ");
            snake[i][0] = Integer.parseInt(s[0]);
            snake[i][1] = Integer.parseInt(s[1]);
        }
        Arrays.sort(ladder, (o1, o2) -> o1[0] - o2[0]);

        min = 1000;
        subset(0, 1, 0);
        System.out.print(min);
    }

    static int walk(int from, int to) {
        return (to - from) / 6 + 1;
    }

    static void subset(int idx, int pos, int sum) {
        if (idx == N) {
            min = Math.min(min, sum + walk(pos, 100));
            return;
        }
        // 선택
        if (ladder[idx][0] > pos) {
            subset(idx + 1, ladder[idx][1], sum + walk(pos, ladder[idx][0]));
        }
        // 비선택
        subset(idx + 1, pos, sum);
    }
}
