import java.io.*;
import java.util.*;

public class Solution {
    static class Entry {
        int vertex;
        int dist;
        Entry(int v, int d) { vertex = v; dist = d; }
    }

    static Queue<Entry> q = new LinkedList<>();

    static int getMinDiceThrows(int[] move) {
        boolean[] visited = new boolean[101];
        visited[1] = true;
        q.add(new Entry(1, 0));
        while (!q.isEmpty()) {
            Entry e = q.remove();
            if (e.vertex == 100) return e.dist;
            for (int j = e.vertex + 1; j <= e.vertex + 6 && j <= 100; j++) {
                int v = move[j] != -1 ? move[j] : j;
                if (!visited[v]) {
                    visited[v] = true;
                    q.add(new Entry(v, e.dist + 1));
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        Scanner scanner = new Scanner(System.in);
        BufferedWriter bufferedWriter = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));
        int t = scanner.nextInt();
        for (int tItr = 0; tItr < t; tItr++) {
            int[] move = new int[101];
            Arrays.fill(move, -1);
            for (int kind = 0; kind < 2; kind++) {
                int count = scanner.nextInt();
                for (int i = 0; i < count; i++) {
                    int from = scanner.nextInt();
                    move[from] = scanner.nextInt();
                }
            }
            bufferedWriter.write(String.valueOf(getMinDiceThrows(move)));
            bufferedWriter.newLine();
        }
        bufferedWriter.close();
    }
}
