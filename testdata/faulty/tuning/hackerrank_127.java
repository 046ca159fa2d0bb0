import java.util.*;

public class Solution {

    static int quickestWayUp(int[][] ladders, int[][] snakes) {
        Set<Integer> heads = new TreeSet<>();
        for (int[] sn : snakes) heads.add(sn[0]);
        Map<Integer, Integer> climb = new TreeMap<>();
        for (int[] ld : ladders) climb.put(ld[0], ld[1]);

        Set<Integer> wave = new TreeSet<>(Arrays.asList(1));
        Set<Integer> old = new TreeSet<>();
        int throwsMade = 0;
        while (wave.size() > 0) {
            if (wave.contains(100)) return throwsMade;
            if (wave.contains(94)) return throwsMade + 1;
            old.addAll(wave);
            Set<Integer> fresh = new TreeSet<>();
            for (int cell : wave) {
                for (int c = cell + 1; c <= cell + 6 && c < 100; c++) {
                    if (heads.contains(c)) continue;
                    fresh.add(climb.getOrDefault(c, c));
                }
            }
            fresh.removeAll(old);
            wave = fresh;
            throwsMade++;
        }
        return -1;
    }

    static int[][] table(Scanner kb) {
        int[][] t = new int[kb.nextInt()][];
        for (int i = 0; i < t.length; i++) t[i] = new int[]{kb.nextInt(), kb.nextInt()};
        return t;
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        for (int t = kb.nextInt(); t > 0; t--) {
            int[][] ladders = table(kb);
            int[][] snakes = table(kb);
            System.out.println(quickestWayUp(ladders, snakes));
        }
    }
}
