import java.io.*;
import java.util.*;

public class Solution {
    static Map<Integer, Integer> shortcuts = new HashMap<>();
    static int[] best = new int[101];

    static void walk(int square, int rolls) {
        if (rolls >= best[square]) return;
        best[square] = rolls;
        for (int die = 6; die >= 1; die--) {
            if (square + die <= 100) {
                walk(shortcuts.getOrDefault(square + die, square + die), rolls + 1);
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        PrintWriter out = new PrintWriter(System.out);
        int tests = in.nextInt();
        while (tests-- > 0) {
            int n = in.nextInt();
            for (int i = 0; i < n; i++) shortcuts.put(in.nextInt(), in.nextInt());
            int m = in.nextInt();
            for (int i = 0; i < m; i++) shortcuts.put(in.nextInt(), in.nextInt());
            Arrays.fill(best, Integer.MAX_VALUE);
            walk(1, 0);
            out.println(best[100] == Integer.MAX_VALUE ? -1 : best[100]);
        }
        in.close();
    }
}
