import java.io.*;
import java.util.*;

public class Solution {

    static ArrayList<int[]> links;
    static int[] bestAt;
    static int best;

    static int rolls(int from, int to) {
        return (int) Math.ceil((to - from) / 6);
    }

    // either walk to the finish or walk to one of the ladders/snakes ahead
    static void play(int square, int sofar) {
        if (sofar >= bestAt[square]) return;
        bestAt[square] = sofar;
        best = Math.min(best, sofar + rolls(square, 100));
        for (int[] l : links) {
            if (l[0] > square) {
                play(l[1], sofar + rolls(square, l[0]));
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt();
        for (int a0 = 0; a0 < cases; a0++) {
            links = new ArrayList<int[]>();
            int noOfLadders = in.nextInt();
            for (int i = 0; i < noOfLadders; i++)
                links.add(new int[]{in.nextInt(), in.nextInt()});
            int noOfSnakes = in.nextInt();
            for (int i = 0; i < noOfSnakes; i++)
                links.add(new int[]{in.nextInt(), in.nextInt()});

            bestAt = new int[101];
            Arrays.fill(bestAt, Integer.MAX_VALUE);
            best = Integer.MAX_VALUE;
            play(1, 0);
            System.out.println(best == Integer.MAX_VALUE ? -1 : best);
        }
    }
}
