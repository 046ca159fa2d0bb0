import java.util.*;

public class Main
{
    public static void main(String args[])
    {
        Scanner s = new Scanner(System.in);
        int lines = s.nextInt() + s.nextInt();
        int road[] = new int[107];
        for(int i=1; i<107; i++) road[i] = i;
        while(lines-- > 0) road[s.nextInt()] = s.nextInt();

        boolean went[] = new boolean[107];
        LinkedList<Integer> list = new LinkedList<Integer>();
        list.add(1);
        went[1] = true;
        int turn = 0;

        while(!went[100])
        {
            int now = list.removeFirst();
            turn++;
            for(int i=1; i<=6; i++)
            {
                int go = road[now+i];
                if(go<=100 && !went[go])
                {
                    went[go] = true;
                    list.add(go);
                }
            }
        }
        System.out.println(turn);
    }
}
