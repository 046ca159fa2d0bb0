import java.util.*;

public class Solution {

    static int quickestWayUp(int[] redirect) {
        int[] moves = new int[101];
        Arrays.fill(moves, Integer.MAX_VALUE);
        moves[1] = 0;
        for (int pass = 0; pass < 100; pass++) {
            for (int square = 1; square < 100; square++) {
                for (int die = 1; die <= 6 && square + die <= 100; die++) {
                    int landing = redirect[square + die];
                    moves[landing] = Math.min(moves[landing], moves[square] + 1);
                }
            }
        }
        return moves[100] == Integer.MAX_VALUE ? -1 : moves[100];
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int tests = scanner.nextInt();
        for (int t = 0; t < tests; t++) {
            int[] redirect = new int[101];
            Arrays.setAll(redirect, i -> i);
            for (int kind = 0; kind < 2; kind++) {
                int count = scanner.nextInt();
                for (int i = 0; i < count; i++) {
                    int start = scanner.nextInt();
                    redirect[start] = scanner.nextInt();
                }
            }
            System.out.println(quickestWayUp(redirect));
        }
    }
}
