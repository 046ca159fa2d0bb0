import java.util.*;

public class Main {
    static int[] from = new int[101];
    static boolean[] isStart = new boolean[101];

    // 100에서 거꾸로 1까지
    static int back(TreeSet<Integer> cur, int step) {
        if (cur.contains(1)) return step;
        if (cur.isEmpty()) return -1;
        TreeSet<Integer> prev = new TreeSet<>();
        for (int x : cur) {
            int landed = x;
            if (from[x] != 0) landed = from[x];
            for (int p = landed - 1; p >= landed - 6 && p >= 1; p--) {
                if (!isStart[p]) prev.add(p);
            }
        }
        return back(prev, step + 1);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        for (int i = 0; i < n + m; i++) {
            int a = sc.nextInt(), b = sc.nextInt();
            from[b] = a;
            isStart[a] = true;
        }
        TreeSet<Integer> s = new TreeSet<>();
        s.add(100);
        System.out.print(back(s, 0));
        sc.close();
    }
}
