import java.io.*;
import java.util.*;

public class Main
{
    static Hashtable<Integer, Integer> table = new Hashtable<>();
    static Map<Integer, Integer> score = new HashMap<>();
    static Queue<Integer> wait = new LinkedList<>();

    private static void roll(int base, int num)
    {
        int pos = base + num;
        if (pos > 100 || score.containsKey(pos)) return;
        int val = score.get(base) + 1;
        score.put(pos, val);
        Integer exit = table.get(pos);
        if (exit == null) {
            wait.add(pos);
            return;
        }
        score.put(exit, val);
        wait.add(exit);
    }

    public static void main(String[] args) throws IOException
    {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String[] first = reader.readLine().split(" ");
        //사다리 입력
        for (int i = 0; i < Integer.parseInt(first[0]); i++) {
            String[] s = reader.readLine().split(" ");
            table.put(Integer.valueOf(s[0]), Integer.valueOf(s[1]));
        }
        //뱀 입력
        for (int i = 0; i < Integer.parseInt(first[1]); i++) {
            String[] s = reader.readLine().split(" ");
            table.put(Integer.valueOf(s[1]), Integer.valueOf(s[0]));
        }
        score.put(1, 0);
        wait.add(1);
        while (wait.peek() != null) {
            int base = wait.poll(), num = 1;
            while (num <= 6) roll(base, num++);
        }
        StringBuilder sb = new StringBuilder();
        System.out.println(sb.append(score.get(100)));
    }
}
