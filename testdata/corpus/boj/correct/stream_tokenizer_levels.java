import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt();
        int[] jump = new int[101];
        for (int i = 0; i < n + m; i++) jump[nextInt()] = nextInt();
        boolean[] seen = new boolean[101];
        List<Integer> level = new ArrayList<>(List.of(1));
        int rolls = 0;
        while (!seen[100]) {
            List<Integer> next = new ArrayList<>();
            for (int p : level) {
                for (int s = p + 1; s <= Math.min(100, p + 6); s++) {
                    int t = jump[s] > 0 ? jump[s] : s;
                    if (!seen[t]) {
                        seen[t] = true;
                        next.add(t);
                    }
                }
            }
            level = next;
            rolls++;
        }
        System.out.print(rolls);
    }
}
