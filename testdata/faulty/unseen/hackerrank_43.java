import java.io.*;
import java.util.*;
import java.text.*;
import java.math.*;
import java.util.regex.*;

public class Solution {

    static int V = 101;

    static int minDistance(int dist[], boolean sptSet[]) {
        int min = Integer.MAX_VALUE, min_index = -1;
        for (int v = 1; v < V; v++)
            if (sptSet[v] == false && dist[v] < min) {
                min = dist[v];
                min_index = v;
            }
        return min_index;
    }

    static int dijkstra(int graph[][], int src) {
        int dist[] = new int[V];
        boolean sptSet[] = new boolean[V];
        Arrays.fill(dist, Integer.MAX_VALUE);
        dist[src] = 0;
        for (int count = 1; count < V; count++) {
            int u = minDistance(dist, sptSet);
            if (u == 100) break;
            sptSet[u] = true;
            for (int v = 1; v < V; v++)
                if (!sptSet[v] && graph[u][v] != 0 && dist[u] + graph[u][v] < dist[v])
                    dist[v] = dist[u] + graph[u][v];
        }
        return dist[100] == Integer.MAX_VALUE ? -1 : dist[100];
    }

    public static void main(String[] args) {
        /* Enter your code here. Read input from STDIN. Print output to STDOUT. Your class should be named Solution. */
        Scanner in = new Scanner(System.in);
        int tc = in.nextInt();
        for (int z = 0; z < tc; z++) {
            int[] goesTo = new int[V];
            for (int i = 0; i < V; i++) goesTo[i] = i;
            int l = in.nextInt();
            for (int i = 0; i < l; i++) goesTo[in.nextInt()] = in.nextInt();
            int s = in.nextInt();
            for (int i = 0; i < s; i++) goesTo[in.nextInt()] = in.nextInt();

            int graph[][] = new int[V][V];
            for (int i = 1; i + 6 < V; i++) {
                for (int j = 1; j <= 6; j++) {
                    graph[i][goesTo[i + j]] = 1;
                }
            }
            System.out.println(dijkstra(graph, 1));
        }
    }
}
