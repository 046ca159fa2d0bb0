import java.util.*;
import java.io.*;

class Player implements Comparable<Player> {
    private final int position;
    private final int rolls;

    Player(int position, int rolls) {
        this.position = position;
        this.rolls = rolls;
    }

    public int getPosition() { return position; }
    public int getRolls() { return rolls; }

    @Override
    public int compareTo(Player o) {
        return o.position - this.position;
    }
}

class Game {
    private final Map<Integer, Integer> events = new HashMap<>();

    void register(String line) {
        String[] s = line.split(" ");
        events.put(Integer.valueOf(s[0]), Integer.valueOf(s[1]));
    }

    int start() {
        Set<Integer> done = new HashSet<>();
        PriorityQueue<Player> pq = new PriorityQueue<>();
        pq.offer(new Player(1, 0));
        while (!pq.isEmpty()) {
            Player p = pq.poll();
            if (p.getPosition() == 100) return p.getRolls();
            if (!done.add(p.getPosition())) continue;
            for (int dice = 1; dice <= 6; dice++) {
                int target = p.getPosition() + dice;
                if (target > 100) break;
                pq.offer(new Player(events.getOrDefault(target, target), p.getRolls() + 1));
            }
        }
        return -1;
    }
}

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int total = Arrays.stream(reader.readLine().split(" ")).mapToInt(Integer::parseInt).sum();
        Game game = new Game();
        for (int i = 0; i < total; i++) game.register(reader.readLine());
        System.out.println(game.start());
    }
}
