import java.util.*;

public class Main {
    static ArrayList<Integer> starts = new ArrayList<>();
    static ArrayList<Integer> ends = new ArrayList<>();
    static final int SNAKE = 1000; // 사다리랑 뱀 구분용

    static int find(int cell) {
        Integer ladderKey = cell;
        Integer snakeKey = cell + SNAKE;
        for (int i = 0; i < starts.size(); i++) {
            if (starts.get(i) == ladderKey || starts.get(i) == snakeKey) {
                return ends.get(i);
            }
        }
        return cell;
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int n = scan.nextInt();
        int m = scan.nextInt();
        for (int i = 0; i < n; i++) {
            starts.add(scan.nextInt());
            ends.add(scan.nextInt());
        }
        for (int i = 0; i < m; i++) {
            starts.add(scan.nextInt() + SNAKE);
            ends.add(scan.nextInt());
        }

        int[] count = new int[101];
        Arrays.fill(count, -1);
        Queue<Integer> que = new LinkedList<>();
        que.offer(1);
        count[1] = 0;
        while (!que.isEmpty()) {
            int now = que.poll();
            for (int i = 1; i <= 6 && now + i <= 100; i++) {
                int next = find(now + i);
                if (count[next] == -1) {
                    count[next] = count[now] + 1;
                    que.offer(next);
                }
            }
        }
        System.out.println(count[100]);
    }
}
