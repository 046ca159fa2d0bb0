import java.io.*;
import java.util.*;

public class Solution {

    static final int BIG = 100000;

    static void relax(int[] best, int[] dest) {
        for (int sq = 1; sq < 100; sq++) {
            for (int die = 1; die <= 6; die++) {
                if (sq + die > 100) break;
                int end = dest[sq + die];
                best[end] = Math.min(best[end], best[sq] + 1);
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int tests = in.nextInt();
        for (int t = 0; t < tests; t++) {
            int[] dest = new int[101];
            for (int i = 0; i <= 100; i++) dest[i] = i;
            int ladders = in.nextInt();
            for (int i = 0; i < ladders; i++) dest[in.nextInt()] = in.nextInt();
            int snakes = in.nextInt();
            for (int i = 0; i < snakes; i++) dest[in.nextInt()] = in.nextInt();

            int[] best = new int[101];
            Arrays.fill(best, BIG);
            best[1] = 0;
            for (int pass = 0; pass < 2; pass++) {
                relax(best, dest);
            }
            System.out.println(best[100] >= BIG ? -1 : best[100]);
        }
    }
}
