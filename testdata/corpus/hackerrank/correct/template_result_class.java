import java.io.*;
import java.util.*;
import java.util.stream.*;

class Result {
    public static int quickestWayUp(List<List<Integer>> ladders, List<List<Integer>> snakes) {
        Map<Integer, Integer> jump = new HashMap<>(), dist = new HashMap<>();
        ladders.forEach(l -> jump.put(l.get(0), l.get(1)));
        snakes.forEach(s -> jump.put(s.get(0), s.get(1)));
        Queue<Integer> q = new ArrayDeque<>(List.of(1));
        dist.put(1, 0);
        while (!q.isEmpty()) {
            int u = q.poll();
            for (int i = u + 1; i <= Math.min(100, u + 6); i++) {
                int v = jump.getOrDefault(i, i);
                if (dist.putIfAbsent(v, dist.get(u) + 1) == null) q.add(v);
            }
        }
        return dist.getOrDefault(100, -1);
    }
}

public class Solution {
    static List<List<Integer>> read(BufferedReader in) throws IOException {
        List<List<Integer>> rows = new ArrayList<>();
        for (int n = Integer.parseInt(in.readLine().trim()); n > 0; n--) {
            rows.add(Stream.of(in.readLine().trim().split(" "))
                .map(Integer::parseInt).collect(Collectors.toList()));
        }
        return rows;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter out = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));
        for (int t = Integer.parseInt(in.readLine().trim()); t > 0; t--) {
            out.write(String.valueOf(Result.quickestWayUp(read(in), read(in))));
            out.newLine();
        }
        out.close();
    }
}
