import java.util.*;

public class Main
{
    private static final int GOAL = 100;
    private static final int[] shortcut = new int[GOAL + 1];
    private static final int[] tried = new int[GOAL + 1];

    private static boolean search(int square, int used, int limit)
    {
        if (square == GOAL) return true;
        if (used == limit) return false;
        if (tried[square] <= used) return false;
        tried[square] = used;

        for (int face = 6; face >= 1; face--)
        {
            int next = square + face;
            if (next > GOAL) continue;
            if (shortcut[next] > 0) next = shortcut[next];
            if (search(next, used + 1, limit)) return true;
        }
        return false;
    }

    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        int count = in.nextInt() + in.nextInt();
        for (int i = 0; i < count; i++)
        {
            int start = in.nextInt();
            shortcut[start] = in.nextInt();
        }

        // iterative deepening
        int limit = 1;
        Arrays.fill(tried, Integer.MAX_VALUE);
        while (limit < GOAL && !search(1, 0, limit))
        {
            limit++;
        }
        System.out.println(limit);
    }
}
