import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;

public class Main {
    static ArrayList<int[]> ladders = new ArrayList<>(), snakes = new ArrayList<>();
    static int[] checked = new int[201];
    static ArrayDeque<Integer> dq = new ArrayDeque<>();
    static int cur, level;

    static void add(int p) {
        if (p <= 100 && checked[p] == 0) {
            checked[p] = 1;
            dq.addLast(p);
        }
    }

    static int play() {
        add(1);
        while (!dq.isEmpty()) {
            int size = dq.size();
            for (int s = 0; s < size; s++) {
                cur = dq.pollFirst();
                if (cur == 100) return level;
                dice:
                for (int i = 1; i <= 6; i++) {
                    for (int[] l : ladders) {
                        if (l[0] == cur + i) {
                            cur = l[1];
                            add(cur);
                            continue dice;
                        }
                    }
                    for (int[] sn : snakes) {
                        if (sn[0] == cur + i) {
                            add(sn[1]);
                            continue dice;
                        }
                    }
                    add(cur + i);
                }
            }
            level++;
            //System.out.println(level + " " + dq);
        }
        return level;
    }

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] str = in.readLine().split(" ");
        int n = Integer.parseInt(str[0]), m = Integer.parseInt(str[1]);
        while (n-- > 0) {
            str = in.readLine().split(" ");
            ladders.add(new int[]{Integer.parseInt(str[0]), Integer.parseInt(str[1])});
        }
        while (m-- > 0) {
            str = in.readLine().split(" ");
            snakes.add(new int[]{Integer.parseInt(str[0]), Integer.parseInt(str[1])});
        }
        System.out.print(play());
    }
}
