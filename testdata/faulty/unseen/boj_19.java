import java.util.*;

public class Main
{
    public static void main(String[] args)
    {
        Scanner s = new Scanner(System.in);
        int ladders = s.nextInt();
        int snakes = s.nextInt();
        int[][] arr = new int[ladders + snakes][2];
        for(int i = 0; i < arr.length; i++)
        {
            arr[i][0] = s.nextInt();
            arr[i][1] = s.nextInt();
        }

        boolean[] before = new boolean[101];
        boolean[] after = new boolean[101];
        before[1] = true;
        int rolls = 0;

        while(before[100] == false)
        {
            for(int i = 99; i >= 1; i--)
            {
                if(before[i] == true)
                {
                    for(int d = 1; d <= 6 && i + d <= 100; d++)
                    {
                        int t = i + d;
                        for(int k = 0; k < arr.length; k++)
                        {
                            if(arr[k][0] == i + d)
                                t = arr[k][1];
                        }
                        after[t] = true;
                    }
                }
            }
            before = after;
            rolls++;
        }
        System.out.println(rolls);
    }
}
