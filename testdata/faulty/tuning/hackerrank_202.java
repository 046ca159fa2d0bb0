import java.io.*;
import java.util.*;

public class Solution {

    static List<int[]> edges;

    static void readJumps(Scanner scan) {
        int count = scan.nextInt();
        for (int c = 0; c < count; c++) {
            int src = scan.nextInt();
            int dst = scan.nextInt();
            for (int i = 0; i < edges.size(); i++) {
                if (edges.get(i)[0] == src) {
                    edges.remove(i);
                }
            }
            edges.add(new int[] {src, dst, 0});
        }
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        for (int tests = scan.nextInt(); tests > 0; tests--) {
            edges = new ArrayList<int[]>();
            for (int a = 1; a <= 100; a++)
                for (int b = a + 1; b <= 100 && b - a <= 6; b++)
                    edges.add(new int[] {a, b, 1});
            readJumps(scan); //ladders
            readJumps(scan); //snakes

            Integer[] weight = new Integer[101];
            weight[1] = 0;
            for (int pass = 0; pass < 100; pass++) {
                for (int[] e : edges) {
                    if (weight[e[0]] == null) continue;
                    int w = weight[e[0]] + e[2];
                    if (weight[e[1]] == null || w < weight[e[1]]) weight[e[1]] = w;
                }
            }
            System.out.println(weight[100] == null ? -1 : weight[100]);
        }
    }
}
