import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.*;

public class Main {
    static Map<Integer, Integer> ladders = new HashMap<>();
    static Map<Integer, Integer> snakes = new HashMap<>();

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] first = in.readLine().split(" ");
        fill(in, ladders, Integer.parseInt(first[0]));
        fill(in, snakes, Integer.parseInt(first[1]));
        System.out.println(search());
    }

    private static void fill(BufferedReader in, Map<Integer, Integer> target, int size) throws Exception {
        for (int i = 0; i < size; i++) {
            String[] s = in.readLine().split(" ");
            target.put(Integer.parseInt(s[0]), Integer.parseInt(s[1]));
        }
    }

    private static int search() {
        boolean[] isVisited = new boolean[101];
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(1);
        int count = 1;
        while (!queue.isEmpty()) {
            int size = queue.size();
            while (size-- > 0) {
                int position = queue.remove();
                if (position == 100) {
                    return count;
                }
                for (int dice = 1; dice <= 6 && position + dice <= 100; dice++) {
                    int moved = position + dice;
                    if (ladders.containsKey(moved)) {
                        moved = ladders.get(moved);
                    } else if (snakes.containsKey(moved)) {
                        moved = snakes.get(moved);
                    }
                    if (!isVisited[moved]) {
                        isVisited[position] = true;
                        queue.add(moved);
                    }
                }
            }
            count++;
        }
        return -1;
    }
}
