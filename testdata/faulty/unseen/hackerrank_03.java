import java.io.*;
import java.util.*;

public class Solution {

    static final int BIG = 100000;

    static void relax(int[] best, int[] end) {
        for (int sq = 1; sq < 100; sq++) {
            for (int die = 1; die <= 6 && sq + die <= 100; die++) {
                int to = end[sq + die];
                best[to] = Math.min(best[to], best[sq] + 1);
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int tests = in.nextInt();
        for (int t = 0; t < tests; t++) {
            int[] end = new int[101];
            for (int i = 0; i <= 100; i++) end[i] = i;

            int ladders = in.nextInt();
            for (int i = 0; i < ladders; i++) end[in.nextInt()] = in.nextInt();
            int snakes = in.nextInt();
            for (int i = 0; i < snakes; i++) end[in.nextInt()] = in.nextInt();

            int[] best = new int[101];
            Arrays.fill(best, BIG);
            best[1] = 0;

            relax(best, end);
            relax(best, end);

            System.out.println(best[100] >= BIG ? -1 : best[100]);
        }
    }
}
