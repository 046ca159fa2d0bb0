import java.util.*;

public class Solution {

    static int quickestWayUp(int[][] ladders, int[][] snakes) {
        Map<Integer, Integer> links = new TreeMap<>();
        for (int[] l : ladders) links.put(l[0], l[1]);
        for (int[] s : snakes) links.put(s[0], s[1]);

        int[] depth = new int[101];
        BitSet seen = new BitSet();
        Deque<Integer> pending = new ArrayDeque<>();
        pending.addLast(1);
        seen.set(1);
        while (!pending.isEmpty()) {
            int square = pending.removeFirst();
            if (links.containsKey(square)) {
                square = links.get(square);
            }
            if (square == 100) return depth[square];
            for (int next = square + 1; next <= Math.min(square + 6, 100); next++) {
                if (!seen.get(next)) {
                    seen.set(next);
                    depth[next] = depth[square] + 1;
                    pending.addLast(next);
                }
            }
        }
        return -1;
    }

    private static final Scanner scanner = new Scanner(System.in);

    static int[][] pairs() {
        int[][] p = new int[scanner.nextInt()][2];
        for (int[] row : p) {
            row[0] = scanner.nextInt();
            row[1] = scanner.nextInt();
        }
        return p;
    }

    public static void main(String[] args) {
        int t = scanner.nextInt();
        for (int tItr = 0; tItr < t; tItr++) {
            System.out.println(quickestWayUp(pairs(), pairs()));
        }
    }
}
