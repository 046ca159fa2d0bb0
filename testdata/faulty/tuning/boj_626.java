import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

public class Main {
    private static final Map<Integer, Integer> cameFrom = new HashMap<>();

    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String[] head = reader.readLine().split(" ");
        int total = Integer.parseInt(head[0]) + Integer.parseInt(head[1]);
        while (total-- > 0) {
            String[] line = reader.readLine().split(" ");
            cameFrom.put(Integer.parseInt(line[1]), Integer.parseInt(line[0]));
        }
        System.out.println(search());
    }

    /** 100번 칸에서 거꾸로 탐색 */
    private static int search() {
        Set<Integer> seen = new HashSet<>();
        Set<Integer> layer = new HashSet<>();
        layer.add(100);
        for (int turn = 0; !layer.isEmpty(); turn++) {
            if (layer.contains(1)) {
                return turn;
            }
            seen.addAll(layer);
            Set<Integer> before = new HashSet<>();
            for (int cell : layer) {
                int landed = cameFrom.getOrDefault(cell, cell);
                for (int prev = Math.max(1, landed - 6); prev < landed; prev++) {
                    if (!seen.contains(prev) && !cameFrom.containsValue(prev)) {
                        before.add(prev);
                    }
                }
            }
            layer = before;
        }
        return -1;
    }
}
