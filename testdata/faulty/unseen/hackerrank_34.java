import java.io.*;
import java.util.*;

public class Solution {
    static final int CAP = 16;
    static StreamTokenizer st = new StreamTokenizer(new BufferedInputStream(System.in));

    static int ni() throws IOException { st.nextToken(); return (int) st.nval; }

    static int solve(int[] shift) {
        int[] ring = new int[CAP], lvl = new int[101];
        int h = 0, t = 0;
        ring[t++] = 1;
        lvl[1] = 1;
        while (h < t) {
            int x = ring[h++ % CAP];
            for (int y = x + 1; y <= x + 6 && y <= 100; y++) {
                int z = y + shift[y];
                if (lvl[z] > 0) continue;
                lvl[z] = lvl[x] + 1;
                ring[t++ % CAP] = z;
            }
        }
        return lvl[100] - 1;
    }

    public static void main(String[] args) throws IOException {
        for (int tests = ni(); tests > 0; tests--) {
            int[] shift = new int[101];
            for (int part = 0; part < 2; part++)
                for (int k = ni(); k > 0; k--) {
                    int a = ni();
                    shift[a] = ni() - a;
                }
            System.out.println(solve(shift));
        }
    }
}
