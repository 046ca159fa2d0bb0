import java.io.*;
import java.util.*;
import java.util.stream.*;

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
        Map<Integer, Integer> shortcuts = Stream.concat(ladders.stream(), snakes.stream())
            .collect(Collectors.toMap(p -> p.get(0), p -> p.get(1)));

        Set<Integer> seen = new HashSet<>();
        Deque<int[]> todo = new ArrayDeque<>();
        todo.addLast(new int[]{1, 0});
        seen.add(1);

        while (!todo.isEmpty()) {
            int[] state = todo.removeFirst();
            for (int face = 1; face <= 6; face++) {
                int square = state[0] + face;
                if (square > 100) {
                    break;
                }
                if (square == 100) {
                    return state[1] + 1;
                }
                square = shortcuts.getOrDefault(square, square);
                if (seen.add(square)) {
                    todo.addLast(new int[]{square, state[1] + 1});
                }
            }
        }
        return -1;
    }

}

public class Solution {
    static List<List<Integer>> read(BufferedReader bufferedReader) throws IOException {
        int n = Integer.parseInt(bufferedReader.readLine().trim());
        List<List<Integer>> rows = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            rows.add(
                Stream.of(bufferedReader.readLine().replaceAll("\\s+$", "").split(" "))
                    .map(Integer::parseInt)
                    .collect(Collectors.toList())
            );
        }
        return rows;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader bufferedReader = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bufferedWriter = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));

        int t = Integer.parseInt(bufferedReader.readLine().trim());

        for (int tItr = 0; tItr < t; tItr++) {
            List<List<Integer>> ladders = read(bufferedReader);
            List<List<Integer>> snakes = read(bufferedReader);

            int result = Result.quickestWayUp(ladders, snakes);

            bufferedWriter.write(String.valueOf(result));
            bufferedWriter.newLine();
        }

        bufferedReader.close();
        bufferedWriter.close();
    }
}
