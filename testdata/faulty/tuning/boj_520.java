import java.io.*;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * BOJ 16928 - work backwards from the goal, one ring at a time
 */
public class Main {

    private static final int START = 1;
    private static final int GOAL = 100;

    private final Map<Integer, Integer> exitToEntrance = new HashMap<>();

    private List<Integer> landingsFor(int square) {
        List<Integer> result = new ArrayList<>();
        result.add(square);
        if (exitToEntrance.containsKey(square)) {
            result.add(exitToEntrance.get(square));
        }
        return result;
    }

    private int solve() {
        Set<Integer> winning = new HashSet<>();
        winning.add(GOAL);
        int rolls = 0;
        while (!winning.contains(START)) {
            Set<Integer> grown = new HashSet<>(winning);
            for (int square : winning) {
                for (int landing : landingsFor(square)) {
                    for (int pips = 1; pips <= 6; pips++) {
                        if (landing - pips >= START) {
                            grown.add(landing - pips);
                        }
                    }
                }
            }
            winning = grown;
            rolls++;
        }
        return rolls;
    }

    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String[] head = reader.readLine().trim().split(" ");
        int count = Integer.parseInt(head[0]) + Integer.parseInt(head[1]);
        Main game = new Main();
        for (int i = 0; i < count; i++) {
            String[] pair = reader.readLine().trim().split(" ");
            game.exitToEntrance.put(Integer.parseInt(pair[1]), Integer.parseInt(pair[0]));
        }
        System.out.println(game.solve());
    }
}
