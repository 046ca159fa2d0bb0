import java.util.*;

public class Main {
    static class Edge {
        int from, to;

        Edge(int from, int to) {
            this.from = from;
            this.to = to;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int total = in.nextInt() + in.nextInt();
        int[] dest = new int[101];
        for (int i = 1; i <= 100; i++) dest[i] = i;
        while (total-- > 0) {
            int a = in.nextInt();
            dest[a] = in.nextInt();
        }

        List<Edge> edges = new ArrayList<>();
        for (int i = 1; i < 100; i++)
            for (int j = i + 1; j <= Math.min(100, i + 6); j++)
                edges.add(new Edge(i, dest[j]));

        // distance to the goal
        int[] rest = new int[101];
        Arrays.fill(rest, 1000);
        rest[100] = 0;

        boolean changed = true;
        while (changed) {
            changed = false;
            for (Edge e : edges) {
                changed = rest[e.from] > rest[e.to] + 1;
                if (changed) rest[e.from] = rest[e.to] + 1;
            }
        }
        System.out.println(rest[1]);
    }
}
