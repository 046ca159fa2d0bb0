import java.util.*;

public class Main {
    static class Square {
        final int number;

        Square(int number) {
            this.number = number;
        }

        Square roll(int eyes, Map<Integer, Integer> jumps) {
            int n = number + eyes;
            return new Square(jumps.getOrDefault(n, n));
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int total = sc.nextInt() + sc.nextInt();
        Map<Integer, Integer> jumps = new HashMap<>();
        while (total-- > 0) jumps.put(sc.nextInt(), sc.nextInt());

        Set<Square> seen = new HashSet<>();
        List<Square> layer = List.of(new Square(1));
        for (int turn = 1; ; turn++) {
            List<Square> next = new ArrayList<>();
            for (Square s : layer) {
                for (int eyes = 1; eyes <= 6; eyes++) {
                    Square t = s.roll(eyes, jumps);
                    if (t.number == 100) {
                        System.out.println(turn);
                        return;
                    }
                    if (seen.add(t)) {
                        next.add(t);
                    }
                }
            }
            layer = next;
        }
    }
}
