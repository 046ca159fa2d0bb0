import java.io.*;
import java.util.*;
import java.text.*;
import java.math.*;
import java.util.regex.*;

public class Solution {

    // An entry in queue used in BFS
    static class Entry
    {
        int cell;
        int thrown;
        Entry(int c, int t) { cell = c; thrown = t; }
    }

    static int minThrows(int moves[], int size)
    {
        boolean done[] = new boolean[size + 1];
        LinkedList<Entry> ll = new LinkedList<>();
        ll.add(new Entry(0, 0));
        done[0] = true;
        while (ll.size() > 0)
        {
            Entry e = ll.removeFirst();
            if (e.cell == size - 1)
                return e.thrown;
            for (int j = e.cell + 1; j <= e.cell + 6 && j < size; j++)
            {
                if (done[j]) continue;
                done[j] = true;
                if (moves[j] != -1)
                    ll.add(new Entry(moves[j], e.thrown + 1));
                else
                    ll.add(new Entry(j, e.thrown + 1));
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        /* Enter your code here. Read input from STDIN. Print output to STDOUT. Your class should be named Solution. */
        Scanner in = new Scanner(System.in);
        int T = in.nextInt();
        for (int a0 = 0; a0 < T; a0++) {
            int moves[] = new int[100];
            Arrays.fill(moves, -1);
            int N = in.nextInt();
            for (int i = 0; i < N; i++) {
                int bottom = in.nextInt();
                int top = in.nextInt();
                moves[bottom - 1] = top;
            }
            int M = in.nextInt();
            for (int i = 0; i < M; i++) {
                int head = in.nextInt();
                int tail = in.nextInt();
                moves[head - 1] = tail;
            }
            //System.out.println(Arrays.toString(moves));
            System.out.println(minThrows(moves, 100));
        }
    }
}
