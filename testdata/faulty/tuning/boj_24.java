import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {

    private static final int SIZE = 101;
    private static int[] game = new int[SIZE];
    private static int[] dice = {1, 2, 3, 4, 5, 6};

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int total = scanner.nextInt() + scanner.nextInt();
        while (total-- > 0) {
            game[scanner.nextInt()] = scanner.nextInt();
        }
        System.out.println(search(1));
    }

    private static int move(int position) {
        return game[position] == 0 ? position : game[position];
    }

    private static int search(int start) {
        int[] count = new int[SIZE];
        Queue<Integer> queue = new LinkedList<>();
        queue.offer(start);

        while (!queue.isEmpty()) {
            int current = queue.poll();
            if (current == 100) {
                break;
            }
            for (int eye : dice) {
                int next = move(current + eye);
                if (next != start && count[next] == 0) {
                    count[next] = count[current] + 1;
                    queue.offer(next);
                }
            }
        }
        return count[100];
    }
}
