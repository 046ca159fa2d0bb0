import java.io.*;
import java.util.*;

public class Solution {

    static HashMap<Integer, Integer> shortcuts;
    static int[] fewest;

    static void play(int position, int throwsSoFar) {
        if (position > 100 || throwsSoFar > 100 / 6 + 1) {
            return;
        }
        if (shortcuts.containsKey(position)) {
            position = shortcuts.get(position);
        }
        // been here before with a score at least as good
        if (throwsSoFar >= fewest[position]) {
            return;
        }
        fewest[position] = throwsSoFar;
        for (int die = 1; die <= 6; die++) {
            play(position + die, throwsSoFar + 1);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int games = sc.nextInt();
        for (int g = 0; g < games; g++) {
            shortcuts = new HashMap<>();
            int ladderCount = sc.nextInt();
            for (int i = 0; i < ladderCount; i++) {
                shortcuts.put(sc.nextInt(), sc.nextInt());
            }
            int snakeCount = sc.nextInt();
            for (int i = 0; i < snakeCount; i++) {
                shortcuts.put(sc.nextInt(), sc.nextInt());
            }
            fewest = new int[101];
            Arrays.fill(fewest, Integer.MAX_VALUE);
            play(1, 0);
            System.out.println(fewest[100] == Integer.MAX_VALUE ? -1 : fewest[100]);
        }
    }
}
