import java.io.*;
import java.util.*;
import java.text.*;
import java.math.*;
import java.util.regex.*;

public class Solution {

    static final int BIG = 10000;
    static HashMap<Integer,Integer> portals = new HashMap<Integer,Integer>();

    static void readPairs(Scanner s){
        int k = s.nextInt();
        while(k-- > 0){
            portals.put(s.nextInt(), s.nextInt());
        }
    }

    static int movesLeft(){
        int[] left = new int[101];
        Arrays.fill(left, BIG);
        left[100] = 0;
        boolean changed;
        do{
            changed = false;
            for(int sq = 99; sq >= 0; sq--){
                for(int die = 1; die <= 6 && sq + die <= 100; die++){
                    Integer to = portals.get(sq + die);
                    if(to == null) to = sq + die;
                    if(left[to] + 1 < left[sq]){
                        left[sq] = left[to] + 1;
                        changed = true;
                    }
                }
            }
        }while(changed);
        //System.err.println(Arrays.toString(left));
        return left[0] >= BIG ? -1 : left[0];
    }

    public static void main(String[] args) {
        /* Enter your code here. Read input from STDIN. Print output to STDOUT. Your class should be named Solution. */
        Scanner s = new Scanner(System.in);
        int tests = s.nextInt();
        for(int t = 0; t < tests; t++){
            readPairs(s);
            readPairs(s);
            System.out.println(movesLeft());
        }
    }
}
