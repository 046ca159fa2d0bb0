import java.io.*;
import java.util.*;

public class Solution {

    static int best;

    static int rollsBetween(int from, int to) {
        return (int) Math.ceil((to - from) / 6.0);
    }

    // try every ladder / snake that is ahead of us, or just walk to the end
    static void explore(int at, int rolls, List<int[]> jumps, int[] cheapest) {
        if (rolls >= cheapest[at]) {
            return;
        }
        cheapest[at] = rolls;
        best = Math.min(best, rolls + rollsBetween(at, 100));
        for (int[] j : jumps) {
            if (j[0] > at) {
                explore(j[1], rolls + rollsBetween(at, j[0]), jumps, cheapest);
            }
        }
    }

    // Complete the quickestWayUp function below.
    static int quickestWayUp(int[][] ladders, int[][] snakes) {
        List<int[]> jumps = new ArrayList<>(Arrays.asList(ladders));
        jumps.addAll(Arrays.asList(snakes));
        //Collections.sort(jumps, (a, b) -> a[0] - b[0]);
        int[] cheapest = new int[101];
        Arrays.fill(cheapest, Integer.MAX_VALUE);
        best = Integer.MAX_VALUE;
        explore(1, 0, jumps, cheapest);
        if (best == Integer.MAX_VALUE) return -1;
        return best;
    }

    private static final Scanner scanner = new Scanner(System.in);

    public static void main(String[] args) throws IOException {
        BufferedWriter bufferedWriter = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));

        int t = scanner.nextInt();

        for (int tItr = 0; tItr < t; tItr++) {
            int n = scanner.nextInt();
            int[][] ladders = new int[n][2];
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < 2; j++) {
                    ladders[i][j] = scanner.nextInt();
                }
            }

            int m = scanner.nextInt();
            int[][] snakes = new int[m][2];
            for (int i = 0; i < m; i++) {
                for (int j = 0; j < 2; j++) {
                    snakes[i][j] = scanner.nextInt();
                }
            }

            int result = quickestWayUp(ladders, snakes);

            bufferedWriter.write(String.valueOf(result));
            bufferedWriter.newLine();
        }

        bufferedWriter.close();

        scanner.close();
    }
}
