import java.io.*;
import java.util.*;

public class Main {

    static int N, M;
    static int[] board;

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        StringTokenizer st = new StringTokenizer(br.readLine(), " ");

        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        board = new int[107];

        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine(), " ");
            int x = Integer.parseInt(st.nextToken());
            int y = Integer.parseInt(st.nextToken());
            board[x] = y;
        }
        for (int i = 0; i < M; i++) {
            br.readLine();
        }

        bw.write(play() + "\n");
        bw.flush();
        bw.close();
    }

    static int play() {
        boolean[] v = new boolean[107];
        Queue<Integer> q = new LinkedList<>();
        q.add(1);
        int turn = 0;

        while (!q.isEmpty()) {
            int size = q.size();
            while (size-- > 0) {
                int cur = q.poll();
                for (int k = 1; k <= 6; k++) {
                    int next = board[cur + k] == 0 ? cur + k : board[cur + k];
                    if (next >= 100) return turn;
                    if (v[next]) continue;
                    v[next] = true;
                    q.add(next);
                }
            }
            turn++;
        }
        return turn;
    }
}
