import java.io.*;
import java.util.*;

class Result {

    static int walk(int from, int to) {
        if (to < from) return 1000;
        return (int) Math.ceil((to - from) / 6.0);
    }

    public static int quickestWayUp(List<List<Integer>> ladders, List<List<Integer>> snakes) {
        List<List<Integer>> links = new ArrayList<>(ladders);
        links.addAll(snakes);
        int k = links.size();
        int[] cost = new int[k];
        boolean[] done = new boolean[k];
        for (int i = 0; i < k; i++) {
            cost[i] = walk(1, links.get(i).get(0));
        }
        int answer = walk(1, 100);
        for (int round = 0; round < k; round++) {
            int pick = -1;
            for (int i = 0; i < k; i++) {
                if (!done[i] && (pick < 0 || cost[i] < cost[pick])) pick = i;
            }
            done[pick] = true;
            int exit = links.get(pick).get(1);
            answer = Math.min(answer, cost[pick] + walk(exit, 100));
            for (int i = 0; i < k; i++) {
                cost[i] = Math.min(cost[i], cost[pick] + walk(exit, links.get(i).get(0)));
            }
        }
        return answer >= 1000 ? -1 : answer;
    }
}

public class Solution {
    static List<List<Integer>> readPairs(BufferedReader in) throws IOException {
        int count = Integer.parseInt(in.readLine().trim());
        List<List<Integer>> pairs = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            String[] p = in.readLine().trim().split(" ");
            pairs.add(Arrays.asList(Integer.parseInt(p[0]), Integer.parseInt(p[1])));
        }
        return pairs;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader bufferedReader = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bufferedWriter = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));
        int t = Integer.parseInt(bufferedReader.readLine().trim());
        for (int tItr = 0; tItr < t; tItr++) {
            List<List<Integer>> ladders = readPairs(bufferedReader);
            List<List<Integer>> snakes = readPairs(bufferedReader);
            bufferedWriter.write(String.valueOf(Result.quickestWayUp(ladders, snakes)));
            bufferedWriter.newLine();
        }
        bufferedReader.close();
        bufferedWriter.close();
    }
}
