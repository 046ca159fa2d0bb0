import java.io.*;
import java.util.*;

public class Solution {
    static int ladder[];
    static int snake[];
    static int memo[] = new int[101];

    static int minRolls(int pos)
    {
        if(pos==100)
            return 0;
        if(memo[pos]!=0)
            return memo[pos];
        int min=1000;
        for(int i=6;i>=1;i--)
        {
            int p=pos+i;
            if(p>100 || snake[p]!=0)
                continue;
            if(ladder[p]!=0)
                p=ladder[p];
            min=Math.min(min,1+minRolls(p));
        }
        memo[pos]=min;
        return min;
    }

    public static void main(String[] args) throws IOException
    {
        Scanner sc=new Scanner(System.in);
        int T=sc.nextInt();
        for(int x=0;x<T;x++)
        {
            ladder=new int[101];
            snake=new int[101];
            int L=sc.nextInt();
            for(int i=0;i<L;i++)
                ladder[sc.nextInt()]=sc.nextInt();
            int S=sc.nextInt();
            for(int i=0;i<S;i++)
                snake[sc.nextInt()]=sc.nextInt();
            int ans=minRolls(1);
            //System.out.println(Arrays.toString(memo));
            System.out.println(ans>=1000?-1:ans);
        }
    }
}
