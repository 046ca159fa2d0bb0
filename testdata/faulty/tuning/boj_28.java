import java.util.*;

public class Main {
    static Map<Integer, Integer> road = new HashMap<>();
    static int answer = Integer.MAX_VALUE;

    static void play(int loc, int turn) {
        if (loc > 100 || turn >= answer) return;
        if (loc == 100) {
            answer = turn;
            return;
        }
        if (road.containsKey(loc)) {
            play(road.get(loc), turn);
            return;
        }
        for (int dice = 6; dice > 0; dice--) {
            play(loc + dice, turn + 1);
        }
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int N = s.nextInt();
        int M = s.nextInt();
        for (int i = 0; i < N; i++) road.put(s.nextInt(), s.nextInt());
        for (int i = 0; i < M; i++) road.put(s.nextInt(), s.nextInt());
        play(1, 0);
        System.out.println(answer);
        s.close();
    }
}
