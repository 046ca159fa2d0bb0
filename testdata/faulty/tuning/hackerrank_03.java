import java.io.*;
import java.util.*;

public class Solution {

    static int quickestWayUp(int[][] ladders, int[][] snakes) {
        int[] moves = new int[101];
        for (int[] l : ladders) moves[l[0]] = l[1];
        for (int[] s : snakes) moves[s[1]] = s[0];

        int[] distance = new int[101];
        Arrays.fill(distance, Integer.MAX_VALUE);
        distance[1] = 0;
        LinkedList<Integer> list = new LinkedList<>();
        list.add(1);
        while (list.size() > 0) {
            int u = list.removeFirst();
            for (int i = u + 1; i <= Math.min(100, u + 6); i++) {
                int v = moves[i] > 0 ? moves[i] : i;
                if (distance[u] + 1 < distance[v]) {
                    distance[v] = distance[u] + 1;
                    list.add(v);
                }
            }
        }
        return distance[100];
    }

    private static final Scanner scanner = new Scanner(System.in);

    static int[][] read() {
        int[][] a = new int[scanner.nextInt()][2];
        for (int[] row : a) {
            row[0] = scanner.nextInt();
            row[1] = scanner.nextInt();
        }
        return a;
    }

    public static void main(String[] args) throws IOException {
        BufferedWriter bufferedWriter = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));

        int t = scanner.nextInt();
        for (int tItr = 0; tItr < t; tItr++) {
            int[][] ladders = read();
            int[][] snakes = read();
            int result = quickestWayUp(ladders, snakes);

            bufferedWriter.write(String.valueOf(result));
            bufferedWriter.newLine();
        }

        bufferedWriter.close();
        scanner.close();
    }
}
