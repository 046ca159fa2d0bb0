import java.io.*;
import java.util.*;

class Result {

    /*
     * Complete the 'quickestWayUp' function below.
     *
     * The function is expected to return an INTEGER.
     * The function accepts following parameters:
     *  1. 2D_INTEGER_ARRAY ladders
     *  2. 2D_INTEGER_ARRAY snakes
     */

    public static int quickestWayUp(List<List<Integer>> ladders, List<List<Integer>> snakes) {
        int[] moves = new int[100];
        Arrays.fill(moves, -1);
        for (List<Integer> l : ladders) {
            moves[l.get(0) - 1] = l.get(1) - 1;
        }
        for (List<Integer> s : snakes) {
            moves[s.get(0)] = s.get(1);
        }

        BitSet seen = new BitSet(100);
        Deque<int[]> pending = new ArrayDeque<>();
        pending.addLast(new int[] {0, 0});
        seen.set(0);
        while (!pending.isEmpty()) {
            int[] entry = pending.removeFirst();
            if (entry[0] == 99) {
                return entry[1];
            }
            for (int j = entry[0] + 1; j <= entry[0] + 6 && j < 100; j++) {
                if (!seen.get(j)) {
                    seen.set(j);
                    pending.addLast(new int[] {moves[j] == -1 ? j : moves[j], entry[1] + 1});
                }
            }
        }
        return -1;
    }

}

public class Solution {
    private static List<List<Integer>> readRows(BufferedReader bufferedReader) throws IOException {
        int n = Integer.parseInt(bufferedReader.readLine().trim());
        List<List<Integer>> rows = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            String[] items = bufferedReader.readLine().replaceAll("\\s+$", "").split(" ");
            rows.add(Arrays.asList(Integer.parseInt(items[0]), Integer.parseInt(items[1])));
        }
        return rows;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader bufferedReader = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bufferedWriter = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));

        int t = Integer.parseInt(bufferedReader.readLine().trim());

        for (int tItr = 0; tItr < t; tItr++) {
            List<List<Integer>> ladders = readRows(bufferedReader);
            List<List<Integer>> snakes = readRows(bufferedReader);

            int result = Result.quickestWayUp(ladders, snakes);

            bufferedWriter.write(String.valueOf(result));
            bufferedWriter.newLine();
        }

        bufferedReader.close();
        bufferedWriter.close();
    }
}
