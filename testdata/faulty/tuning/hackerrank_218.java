import java.io.*;
import java.util.*;

public class Solution {

    static class Vertex implements Comparable<Vertex> {
        int id;
        int dist = 9999;
        Vertex shortcut;
        Vertex(int id) { this.id = id; }
        public int compareTo(Vertex o) { return dist - o.dist; }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int tests = in.nextInt();
        for (int a0 = 0; a0 < tests; a0++) {
            Vertex[] vs = new Vertex[101];
            for (int i = 1; i <= 100; i++) vs[i] = new Vertex(i);
            for (int part = 0; part < 2; part++) {
                int c = in.nextInt();
                while (c-- > 0) {
                    int s = in.nextInt();
                    vs[s].shortcut = vs[in.nextInt()];
                }
            }
            vs[1].dist = 0;

            PriorityQueue<Vertex> unsettled = new PriorityQueue<>();
            for (int i = 1; i <= 100; i++) unsettled.add(vs[i]);

            while (!unsettled.isEmpty()) {
                Vertex u = unsettled.poll();
                for (int k = u.id + 1; k <= u.id + 6 && k <= 100; k++) {
                    Vertex w = vs[k].shortcut == null ? vs[k] : vs[k].shortcut;
                    int alt = u.dist + 1;
                    if (alt < w.dist) {
                        w.dist = alt;
                    }
                }
            }
            System.out.println(vs[100].dist == 9999 ? -1 : vs[100].dist);
        }
    }
}
