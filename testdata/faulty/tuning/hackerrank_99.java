import java.io.*;
import java.util.*;

public class Solution {

    static int minDistance(int[] dist, boolean[] sptSet) {
        int min = Integer.MAX_VALUE, minIndex = -1;
        for (int v = 1; v <= 100; v++) {
            if (!sptSet[v] && dist[v] <= min) {
                min = dist[v];
                minIndex = v;
            }
        }
        return minIndex;
    }

    static int dijkstra(boolean[][] graph) {
        int[] dist = new int[101];
        boolean[] sptSet = new boolean[101];
        Arrays.fill(dist, Integer.MAX_VALUE);
        dist[1] = 0;
        for (int count = 0; count < 100; count++) {
            int u = minDistance(dist, sptSet);
            sptSet[u] = true;
            for (int v = 1; v <= 100; v++) {
                if (graph[u][v] && dist[u] + 1 < dist[v]) {
                    dist[v] = dist[u] + 1;
                }
            }
        }
        return dist[100] == Integer.MAX_VALUE ? -1 : dist[100];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int t = in.nextInt();
        for (int a0 = 0; a0 < t; a0++) {
            HashMap<Integer, Integer> map = new HashMap<>();
            int n = in.nextInt();
            for (int i = 0; i < n; i++) map.put(in.nextInt(), in.nextInt());
            int m = in.nextInt();
            for (int i = 0; i < m; i++) map.put(in.nextInt(), in.nextInt());
            boolean[][] graph = new boolean[101][101];
            for (int i = 1; i < 100; i++)
                for (int j = i + 1; j <= i + 6 && j <= 100; j++)
                    graph[i][map.getOrDefault(j, j)] = true;
            System.out.println(dijkstra(graph));
        }
    }
}
