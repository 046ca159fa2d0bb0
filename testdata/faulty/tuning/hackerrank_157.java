import java.io.*;
import java.util.*;
import java.text.*;
import java.math.*;
import java.util.regex.*;

public class Solution {

    static class Ladder {
        int bottom, top;

        Ladder(int bottom, int top) {
            this.bottom = bottom;
            this.top = top;
        }
    }

    static int fewest(int from, ArrayList<Ladder> all) {
        int answer = (int) Math.ceil((100 - from) / 6);
        for (Ladder l : all) {
            if (l.bottom > from) {
                int walk = (l.bottom - from + 5) / 6;
                answer = Math.min(answer, walk + fewest(l.top, all));
            }
        }
        return answer;
    }

    public static void main(String[] args) {
        /* Enter your code here. Read input from STDIN. Print output to STDOUT. Your class should be named Solution. */
        Scanner sc = new Scanner(System.in);
        int games = sc.nextInt();
        for (int g = 0; g < games; g++) {
            ArrayList<Ladder> all = new ArrayList<Ladder>();
            int n = sc.nextInt();
            for (int i = 0; i < n; i++) {
                all.add(new Ladder(sc.nextInt(), sc.nextInt()));
            }
            int m = sc.nextInt();
            for (int i = 0; i < m; i++) {
                sc.nextInt();
                sc.nextInt();
            }
            System.out.println(fewest(1, all));
        }
    }
}
