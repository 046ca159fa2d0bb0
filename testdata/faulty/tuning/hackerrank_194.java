import java.io.*;
import java.util.*;

class Result {

    /*
     * Complete the 'quickestWayUp' function below.
     */

    public static int quickestWayUp(List<List<Integer>> ladders, List<List<Integer>> snakes) {
        Map<Integer, Integer> shortcuts = new HashMap<>();
        for (List<Integer> l : ladders) shortcuts.put(l.get(0), l.get(1));
        for (List<Integer> s : snakes) shortcuts.put(s.get(0), s.get(1));

        Map<Integer, Integer> rollsTo = new HashMap<>();
        Queue<Integer> queue = new LinkedList<>();
        queue.add(1);
        rollsTo.put(1, 0);
        int rolls = 0;

        while (!queue.isEmpty()) {
            int position = queue.remove();
            rolls++;
            for (int face = 6; face >= 1; face--) {
                int next = shortcuts.getOrDefault(position + face, position + face);
                if (next <= 100 && !rollsTo.containsKey(next)) {
                    rollsTo.put(next, rolls);
                    queue.add(next);
                }
            }
        }
        //System.err.println(rollsTo);
        return rollsTo.getOrDefault(100, -1);
    }

}

public class Solution {
    static List<List<Integer>> readList(BufferedReader br) throws IOException {
        int count = Integer.parseInt(br.readLine().trim());
        List<List<Integer>> list = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            String[] parts = br.readLine().trim().split(" ");
            list.add(Arrays.asList(Integer.parseInt(parts[0]), Integer.parseInt(parts[1])));
        }
        return list;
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
