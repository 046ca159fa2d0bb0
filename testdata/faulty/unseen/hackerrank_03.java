import java.io.*;
import java.util.*;

class Result {

    /*
     * Complete the 'quickestWayUp' function below.
     */

    public static int quickestWayUp(List<List<Integer>> ladders, List<List<Integer>> snakes) {
        Map<Integer, Integer> portals = new HashMap<>();
        for (List<Integer> l : ladders) portals.put(l.get(0), l.get(1));
        for (List<Integer> s : snakes) portals.put(s.get(0), s.get(1));

        int[] rolls = new int[101];
        Arrays.fill(rolls, Integer.MAX_VALUE);
        rolls[1] = 0;

        for (int pass = 0; pass <= snakes.size(); pass++) {
            for (int i = 1; i < 100; i++) {
                if (portals.containsKey(i)) continue;
                for (int die = 1; die <= 6 && i + die <= 100; die++) {
                    int next = portals.getOrDefault(i + die, i + die);
                    rolls[next] = Math.min(rolls[next], rolls[i] + 1);
                }
            }
        }
        return rolls[100] == Integer.MAX_VALUE ? -1 : rolls[100];
    }

}

public class Solution {
    static List<List<Integer>> readPairs(BufferedReader br) throws IOException {
        int n = Integer.parseInt(br.readLine().trim());
        List<List<Integer>> list = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            String[] p = br.readLine().trim().split(" ");
            list.add(Arrays.asList(Integer.parseInt(p[0]), Integer.parseInt(p[1])));
        }
        return list;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader bufferedReader = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bufferedWriter = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));

        int t = Integer.parseInt(bufferedReader.readLine().trim());

        for (int tItr = 0; tItr < t; tItr++) {
            List<List<Integer>> ladders = readPairs(bufferedReader);
            List<List<Integer>> snakes = readPairs(bufferedReader);

            int result = Result.quickestWayUp(ladders, snakes);

            bufferedWriter.write(String.valueOf(result));
            bufferedWriter.newLine();
        }

        bufferedReader.close();
        bufferedWriter.close();
    }
}
