import java.util.*;

public class Solution {

    static int quickestWayUp(Map<Integer, Integer> shortcuts) {
        int[] rolls = new int[101];
        Arrays.fill(rolls, Integer.MAX_VALUE);
        rolls[1] = 0;

        for (int round = 1; round < 100; round++) {
            for (int square = 1; square < 100; square++) {
                if (shortcuts.containsKey(square)) continue;
                for (int die = 1; die <= 6; die++) {
                    if (square + die > 100) continue;
                    int target = shortcuts.getOrDefault(square + die, square + die);
                    rolls[target] = Math.min(rolls[target], rolls[square] + 1);
                }
            }
        }
        return rolls[100] == Integer.MAX_VALUE ? -1 : rolls[100];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int t = in.nextInt();
        while (t-- > 0) {
            Map<Integer, Integer> shortcuts = new HashMap<>();
            int ladders = in.nextInt();
            for (int i = 0; i < ladders; i++) {
                shortcuts.put(in.nextInt(), in.nextInt());
            }
            int snakes = in.nextInt();
            for (int i = 0; i < snakes; i++) {
                shortcuts.put(in.nextInt(), in.nextInt());
            }
            System.out.println(quickestWayUp(shortcuts));
        }
    }
}
