import java.io.*;
import java.util.*;

public class Solution {

    public static void main(String[] args) {
        /* Enter your code here. Read input from STDIN. Print output to STDOUT. Your class should be named Solution. */
        Scanner sc = new Scanner(System.in);
        int T = sc.nextInt();
        for (int t = 0; t < T; t++) {
            int[] link = new int[101];
            int N = sc.nextInt();
            for (int i = 0; i < N; i++) {
                int bottom = sc.nextInt();
                link[bottom] = sc.nextInt();
            }
            int M = sc.nextInt();
            for (int i = 0; i < M; i++) {
                int head = sc.nextInt();
                link[head] = sc.nextInt();
            }

            int[] moves = new int[101];
            Arrays.fill(moves, Integer.MAX_VALUE);
            moves[1] = 0;
            for (int round = 0; round <= M; round++) {
                for (int i = 1; i < 100; i++) {
                    if (link[i] != 0) continue;
                    for (int j = i + 1; j <= i + 6 && j <= 100; j++) {
                        int land = link[j] == 0 ? j : link[j];
                        moves[land] = Math.min(moves[land], moves[i] + 1);
                    }
                }
            }

            if (moves[100] == Integer.MAX_VALUE)
                System.out.println(-1);
            else
                System.out.println(moves[100]);
        }
    }
}
