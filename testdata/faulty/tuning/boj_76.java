import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.StringTokenizer;

class Road {
    int from;
    int to;

    Road(int from, int to) {
        this.from = from;
        this.to = to;
    }
}

public class Main {
    static final int SIZE = 101;
    static ArrayList<Road> ladderList = new ArrayList<>();
    static ArrayList<Road> snakeList = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder sb = new StringBuilder();
        StringTokenizer st = new StringTokenizer(br.readLine());
        int ladderNum = Integer.parseInt(st.nextToken());
        int snakeNum = Integer.parseInt(st.nextToken());

        for (int i = 0; i < ladderNum + snakeNum; i++) {
            st = new StringTokenizer(br.readLine());
            Road road = new Road(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()));
            if (i < ladderNum) ladderList.add(road);
            else snakeList.add(road);
        }

        boolean[] visit = new boolean[SIZE];
        ArrayDeque<Integer> dq = new ArrayDeque<>();
        dq.add(1);
        visit[1] = true;
        int turn = 0;
        boolean finish = false;

        while (!finish) {
            turn++;
            int len = dq.size();
            while (len-- > 0) {
                int player = dq.poll();
                // 주사위 굴리기
                for (int eye = 1; eye <= 6; eye++) {
                    int moved = player + eye;
                    if (moved < 1 || moved > SIZE) continue;
                    for (Road r : ladderList)
                        if (r.from == moved) moved = r.to;
                    for (Road r : snakeList)
                        if (r.from == moved) moved = r.to;
                    if (visit[moved]) continue;
                    if (moved == 100) finish = true;
                    visit[moved] = true;
                    dq.add(moved);
                }
            }
        }
        sb.append(turn);
        System.out.println(sb);
    }
}
