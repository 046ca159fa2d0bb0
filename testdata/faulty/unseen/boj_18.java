import java.io.*;
import java.util.*;

public class Main {

    static class Player {
        int position;
        int count;

        Player(int position, int count) {
            this.position = position;
            this.count = count;
        }
    }

    static Map<Integer, Integer> events = new HashMap<>();

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int total = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).sum();
        while (total-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            events.put(Integer.valueOf(st.nextToken()), Integer.valueOf(st.nextToken()));
        }

        Set<Integer> seen = new HashSet<>();
        Queue<Player> queue = new LinkedList<>();
        queue.offer(new Player(1, 0));
        int result = 0;
        while (!queue.isEmpty()) {
            Player now = queue.poll();
            if (now.position == 100) {
                result = now.count;
                break;
            }
            Player next = new Player(now.position, now.count + 1);
            for (int dice = 1; dice <= 6; dice++) {
                int p = events.getOrDefault(now.position + dice, now.position + dice);
                if (p <= 100 && seen.add(p)) {
                    next.position = p;
                    queue.offer(next);
                }
            }
        }
        System.out.println(result);
    }
}
