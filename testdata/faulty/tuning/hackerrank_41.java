import java.util.*;

public class Main {
    static Map<Integer, Integer> teleports = new HashMap<>();
    static int[] fewest;

    static void explore(int cell, int used) {
        if (cell > 100) return;
        cell = teleports.getOrDefault(cell, cell);
        if (used >= fewest[cell]) return;
        fewest[cell] = used;
        explore(cell + 6, used + 1);
        explore(cell + 5, used + 1);
        explore(cell + 4, used + 1);
        explore(cell + 3, used + 1);
        explore(cell + 2, used + 1);
        explore(cell + 1, used + 1);
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int tests = scanner.nextInt();
        for (int t = 0; t < tests; t++) {
            fewest = new int[101];
            Arrays.fill(fewest, 101);
            for (int kind = 0; kind < 2; kind++) {
                int count = scanner.nextInt();
                for (int i = 0; i < count; i++) {
                    teleports.put(scanner.nextInt(), scanner.nextInt());
                }
            }
            explore(1, 0);
            System.out.println(fewest[100] > 100 ? -1 : fewest[100]);
        }
    }
}
