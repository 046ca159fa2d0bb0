import java.io.*;
import java.util.*;

public class Main
{
    static HashMap<Integer, Integer> up = new HashMap<>();
    static HashMap<Integer, Integer> down = new HashMap<>();
    static int[] min = new int[101];

    static void go(int idx, int cnt)
    {
        if (idx > 100) return;
        if (down.containsKey(idx)) return;
        if (up.containsKey(idx)) idx = up.get(idx);
        if (min[idx] <= cnt) return;

        min[idx] = cnt;
        for (int i = 6; i > 0; i--)
            go(idx + i, cnt + 1);
    }

    public static void main(String[] args) throws Exception
    {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        int N = Integer.parseInt(s[0]), M = Integer.parseInt(s[1]);

        for (int i = 0; i < N + M; i++)
        {
            s = br.readLine().split(" ");
            int a = Integer.parseInt(s[0]), b = Integer.parseInt(s[1]);
            if (i < N) up.put(a, b);
            else down.put(a, b);
        }

        Arrays.fill(min, 9999);
        go(0, 0);
        System.out.println(min[100]);
    }
}
