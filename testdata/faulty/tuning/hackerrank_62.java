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

    static int fewest;
    static int[] arrival;

    static void travel(int position, int rolls, List<List<Integer>> jumps) {
        if (rolls >= arrival[position]) {
            return;
        }
        arrival[position] = rolls;

        int toFinish = (100 - position) / 6;
        fewest = Math.min(fewest, rolls + toFinish);

        for (List<Integer> jump : jumps) {
            int gap = jump.get(0) - position;
            if (gap > 0) {
                int toJump = (int) Math.ceil(gap / 6.0);
                travel(jump.get(1), rolls + toJump, jumps);
            }
        }
    }

    public static int quickestWayUp(List<List<Integer>> ladders, List<List<Integer>> snakes) {
        List<List<Integer>> jumps = new ArrayList<>(ladders);
        jumps.addAll(snakes);
        fewest = Integer.MAX_VALUE;
        arrival = new int[101];
        Arrays.fill(arrival, Integer.MAX_VALUE);
        travel(1, 0, jumps);
        return fewest == Integer.MAX_VALUE ? -1 : fewest;
    }

}

public class Solution {
    static List<List<Integer>> readList(BufferedReader bufferedReader) throws IOException {
        int n = Integer.parseInt(bufferedReader.readLine().trim());
        List<List<Integer>> items = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            String[] parts = bufferedReader.readLine().trim().split(" ");
            items.add(Arrays.asList(Integer.parseInt(parts[0]), Integer.parseInt(parts[1])));
        }
        return items;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader bufferedReader = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bufferedWriter = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));

        int t = Integer.parseInt(bufferedReader.readLine().trim());

        for (int tItr = 0; tItr < t; tItr++) {
            List<List<Integer>> ladders = readList(bufferedReader);
            List<List<Integer>> snakes = readList(bufferedReader);

            int result = Result.quickestWayUp(ladders, snakes);

            bufferedWriter.write(String.valueOf(result));
            bufferedWriter.newLine();
        }

        bufferedReader.close();
        bufferedWriter.close();
    }
}
