import java.util.*;

public class Solution {

    static int closest(int[] distance, boolean[] settled) {
        int index = -1;
        for (int v = 1; v <= 100; v++) {
            if (!settled[v] && (index == -1 || distance[v] < distance[index])) {
                index = v;
            }
        }
        return index;
    }

    static int quickestWayUp(int[] cell) {
        int[] distance = new int[101];
        boolean[] settled = new boolean[101];
        Arrays.fill(distance, Integer.MAX_VALUE);
        distance[1] = 0;

        for (int round = 0; round < 100; round++) {
            int u = closest(distance, settled);
            settled[u] = true;
            for (int die = 1; die <= 6; die++) {
                if (u + die > 100) break;
                int v = cell[u + die];
                if (!settled[v] && distance[u] + 1 < distance[v]) {
                    distance[v] = distance[u] + 1;
                }
            }
        }
        return distance[100] == Integer.MAX_VALUE ? -1 : distance[100];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int tests = in.nextInt();
        for (int t = 0; t < tests; t++) {
            int[] cell = new int[101];
            for (int i = 0; i <= 100; i++) cell[i] = i;
            int ladders = in.nextInt();
            for (int i = 0; i < ladders; i++) cell[in.nextInt()] = in.nextInt();
            int snakes = in.nextInt();
            for (int i = 0; i < snakes; i++) cell[in.nextInt()] = in.nextInt();
            System.out.println(quickestWayUp(cell));
        }
    }
}
