import java.util.*;
import java.util.stream.*;

public class Solution {

    private static int quickestWayUp(Map<Integer, Integer> ladders, Map<Integer, Integer> snakes) {
        Set<Integer> reached = Collections.singleton(1);
        for (int rolls = 1; rolls <= 100; rolls++) {
            reached = reached.stream()
                    .flatMap(p -> IntStream.rangeClosed(p + 1, p + 6).boxed())
                    .filter(p -> p <= 100)
                    .filter(p -> !snakes.containsKey(p))
                    .map(p -> ladders.getOrDefault(p, p))
                    .collect(Collectors.toSet());
            if (reached.contains(100)) {
                return rolls;
            }
        }
        return -1;
    }

    private static Map<Integer, Integer> read(Scanner s) {
        final Map<Integer, Integer> result = new TreeMap<>();
        IntStream.range(0, s.nextInt()).forEach(i -> result.put(s.nextInt(), s.nextInt()));
        return result;
    }

    public static void main(String[] args) {
        try (Scanner s = new Scanner(System.in)) {
            for (int t = s.nextInt(); t > 0; t--) {
                System.out.println(quickestWayUp(read(s), read(s)));
            }
        }
    }
}
