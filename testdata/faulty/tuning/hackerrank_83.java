import java.util.*;

public class Solution {

    static class Portal {
        int from, to;
        int cost = Integer.MAX_VALUE;
        boolean settled;
        String type;

        Portal(int from, int to, String type) {
            this.from = from;
            this.to = to;
            this.type = type;
        }

        public String toString() {
            return type + "(" + from + "," + to + ")=" + cost;
        }
    }

    private static int rollsBetween(int a, int b) {
        int gap = b - a;
        if (gap % 6 == 0) {
            return gap / 6;
        }
        return gap / 6 + 1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int tests = in.nextInt();
        for (int tc = 0; tc < tests; tc++) {
            List<Portal> all = new ArrayList<>();
            Portal start = new Portal(1, 1, "start");
            Portal goal = new Portal(100, 100, "goal");
            start.cost = 0;
            all.add(start);
            all.add(goal);
            int n = in.nextInt();
            while (n-- > 0) all.add(new Portal(in.nextInt(), in.nextInt(), "ladder"));
            n = in.nextInt();
            while (n-- > 0) all.add(new Portal(in.nextInt(), in.nextInt(), "snake"));

            for (;;) {
                Portal cur = null;
                for (Portal p : all) {
                    if (p.settled || p.cost == Integer.MAX_VALUE) continue;
                    if (cur == null || p.cost < cur.cost) cur = p;
                }
                if (cur == null) break;
                cur.settled = true;
                for (Portal p : all) {
                    if (p.from > cur.to) {
                        int c = cur.cost + rollsBetween(cur.to, p.from);
                        if (c < p.cost) p.cost = c;
                    }
                }
            }
            //System.err.println(all);
            System.out.println(goal.settled ? goal.cost : -1);
        }
    }
}
