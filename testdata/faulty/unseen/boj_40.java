import java.util.Arrays;
import java.util.Scanner;

public class Main
{
    static int[] starts;
    static int[] ends;

    static int arrive(int num)
    {
        int idx = Arrays.binarySearch(starts, num);
        if (idx > 0)
        {
            return ends[idx];
        }
        return num;
    }

    public static void main(String[] args)
    {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        int[][] arr = new int[n + m][2];
        for (int i = 0; i < n + m; i++)
        {
            arr[i][0] = sc.nextInt();
            arr[i][1] = sc.nextInt();
        }
        Arrays.sort(arr, (a, b) -> a[0] - b[0]);
        starts = Arrays.stream(arr).mapToInt(a -> a[0]).toArray();
        ends = Arrays.stream(arr).mapToInt(a -> a[1]).toArray();

        boolean[][] dp = new boolean[101][101];
        dp[0][1] = true;
        int turn = 0;
        while (!dp[turn][100])
        {
            for (int i = 1; i < 100; i++)
            {
                if (!dp[turn][i]) continue;
                for (int j = 1; j <= 6 && i + j <= 100; j++)
                {
                    dp[turn + 1][arrive(i + j)] = true;
                }
            }
            turn++;
        }
        System.out.println(turn);
    }
}
