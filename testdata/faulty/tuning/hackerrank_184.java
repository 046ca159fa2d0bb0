import java.util.*;

public class Solution {

    static int bellmanFord(List<int[]> edges) {
        int[] moves = new int[101];
        Arrays.fill(moves, Integer.MAX_VALUE);
        moves[1] = 0;

        for (int round = 1; round < 100; round++) {
            for (int[] e : edges) {
                moves[e[1]] = Math.min(moves[e[1]], moves[e[0]] + e[2]);
            }
        }
        return moves[100] == Integer.MAX_VALUE ? -1 : moves[100];
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int tests = scan.nextInt();
        for (int t = 0; t < tests; t++) {
            Map<Integer, Integer> special = new HashMap<>();
            int ladders = scan.nextInt();
            for (int i = 0; i < ladders; i++) special.put(scan.nextInt(), scan.nextInt());
            int snakes = scan.nextInt();
            for (int i = 0; i < snakes; i++) special.put(scan.nextInt(), scan.nextInt());

            /* edge = from, to, weight */
            List<int[]> edges = new ArrayList<>();
            for (int sq = 1; sq < 100; sq++) {
                if (special.containsKey(sq)) {
                    edges.add(new int[] {sq, special.get(sq), 0});
                    continue;
                }
                for (int die = 1; die <= 6 && sq + die <= 100; die++) {
                    edges.add(new int[] {sq, sq + die, 1});
                }
            }
            System.out.println(bellmanFord(edges));
        }
        scan.close();
    }
}
