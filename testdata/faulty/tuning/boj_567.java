import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main
{
    public static void main(String args[])
    {
        Scanner scan = new Scanner(System.in);
        int ladderNum = scan.nextInt(), snakeNum = scan.nextInt();
        int item[][] = new int[ladderNum + snakeNum][2];
        for (int[] it : item)
        {
            it[0] = scan.nextInt();
            it[1] = scan.nextInt();
        }

        boolean isVisit[] = new boolean[107];
        Queue<Integer> que = new LinkedList<Integer>();
        que.add(1);
        isVisit[1] = true;
        int day = 0;

        while (!isVisit[100])
        {
            day++;
            for (int s = 0; s < que.size(); s++)
            {
                int tomato = que.remove();
                for (int nun = 1; nun <= 6; nun++)
                {
                    int temp = tomato + nun;
                    for (int[] it : item)
                        if (it[0] == tomato + nun) temp = it[1];
                    if (temp <= 100 && isVisit[temp] == false)
                    {
                        isVisit[temp] = true;
                        que.add(temp);
                    }
                }
            }
        }
        System.out.print(day);
    }
}
