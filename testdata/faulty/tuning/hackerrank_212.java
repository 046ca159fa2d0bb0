import java.io.*;
import java.util.*;
import java.text.*;
import java.math.*;

public class Solution {

    static void readPairs(Scanner in, Hashtable<Integer, Integer> ht) {
        int howMany = in.nextInt();
        for (int i = 0; i < howMany; i++) ht.put(in.nextInt(), in.nextInt());
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int iCases = in.nextInt();
        for (int c = 0; c < iCases; c++) {
            Hashtable<Integer, Integer> ht = new Hashtable<Integer, Integer>();
            readPairs(in, ht);
            readPairs(in, ht);

            int[] aRolls = new int[107];
            Arrays.fill(aRolls, 999);
            aRolls[1] = 0;

            for (int sq = 1; sq < 100; sq++) {
                if (ht.containsKey(sq)) {
                    int other = ht.get(sq);
                    if (aRolls[sq] < aRolls[other]) {
                        aRolls[other] = aRolls[sq];
                        // snake: redo the table from down there
                        if (other < sq) sq = other;
                    }
                    continue;
                }
                for (int pips = 1; pips <= 6; pips++)
                    aRolls[sq + pips] = Math.min(aRolls[sq + pips], aRolls[sq] + 1);
            }
            System.out.println(aRolls[100] == 999 ? -1 : aRolls[100]);
        }
    }
}
