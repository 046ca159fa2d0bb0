import java.io.*;
import java.util.*;

public class Main {
    static class Mal {
        int pos, cnt;
        Mal(int pos, int cnt) { this.pos = pos; this.cnt = cnt; }
    }

    static HashMap<Integer, Integer> tongro = new HashMap<>();
    static boolean[] bangmun = new boolean[101];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());
        for (int i = 0; i < N + M; i++) {
            st = new StringTokenizer(br.readLine());
            tongro.put(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()));
        }

        Queue<Mal> q = new LinkedList<>();
        q.add(new Mal(1, 0));
        bangmun[1] = true;
        while (!q.isEmpty()) {
            Mal now = q.poll();
            if (now.pos == 100) {
                System.out.println(now.cnt);
                return;
            }
            // 주사위 굴리기
            for (int i = 1; i <= 6; i++) {
                int next = now.pos + i;
                if (next > 100) continue;
                if (tongro.containsKey(next) && !bangmun[tongro.get(next)]) {
                    bangmun[tongro.get(next)] = true;
                    q.add(new Mal(tongro.get(next), now.cnt + 1));
                } else if (!bangmun[next]) {
                    bangmun[next] = true;
                    q.add(new Mal(next, now.cnt + 1));
                }
            }
        }
    }
}
