import java.io.*;
import java.util.*;
import java.text.*;
import java.math.*;

public class Solution {

    static int[] portal;
    static int[] tried;

    static boolean canWin(int sq, int left) {
        if (sq == 100) return true;
        if (left <= tried[sq]) return false;
        tried[sq] = left;
        for (int face = 6; face > 0; face--) {
            if (sq + face > 100) continue;
            int land = portal[sq + face] > 0 ? portal[sq + face] : sq + face;
            if (canWin(land, left - 1)) return true;
        }
        return false;
    }

    // iterative deepening
    static int quickest() {
        int limit = (int) Math.ceil(99 / 6.0);
        for (int rolls = 1; rolls <= limit; rolls++) {
            tried = new int[101];
            if (canWin(1, rolls)) return rolls;
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt();
        for (int a0 = 0; a0 < cases; a0++) {
            portal = new int[101];
            int l = in.nextInt();
            while (l-- > 0) portal[in.nextInt()] = in.nextInt();
            int s = in.nextInt();
            while (s-- > 0) portal[in.nextInt()] = in.nextInt();
            System.out.println(quickest());
        }
    }
}
