import java.util.*;

public class Main {
    enum Kind { NORMAL, LADDER, SNAKE }

    static Kind[] kind = new Kind[101];
    static int[] length = new int[101];

    static int move(int p) {
        switch (kind[p]) {
            case LADDER:
                return p + length[p];
            case SNAKE:
                return p - length[p];
            default:
                return p;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        Arrays.fill(kind, Kind.NORMAL);
        for (int i = 0; i < n + m; i++) {
            int a = sc.nextInt(), b = sc.nextInt();
            kind[a] = i < n ? Kind.LADDER : Kind.SNAKE;
            length[a] = Math.abs(a - b);
        }

        TreeSet<Integer> group = new TreeSet<>();
        group.add(1);
        int answer = 0;
        while (!group.contains(100)) {
            TreeSet<Integer> moved = new TreeSet<>();
            for (int p : group)
                for (int d = 1; d <= 6 && p + d <= 100; d++)
                    moved.add(move(p + d));
            // 선두 그룹만 유지
            while (moved.size() > 6)
                moved.pollFirst();
            group = moved;
            answer++;
        }
        System.out.println(answer);
    }
}
