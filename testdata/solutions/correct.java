// verdict: AC
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] header = in.readLine().split(" ");
        int[] jump = new int[101];
        for (int left = Integer.parseInt(header[0]) + Integer.parseInt(header[1]); left > 0; left--) {
            String[] pair = in.readLine().split(" ");
            jump[Integer.parseInt(pair[0])] = Integer.parseInt(pair[1]);
        }

        Integer[] rolls = new Integer[101];
        ArrayDeque<Integer> queue = new ArrayDeque<>();
        rolls[1] = 0;
        for (Integer square = 1; square != null; square = queue.poll()) {
            for (int landed = square + 1; landed <= Math.min(square + 6, 100); landed++) {
                int rest = jump[landed] == 0 ? landed : jump[landed];
                if (rolls[rest] == null) {
                    rolls[rest] = rolls[square] + 1;
                    queue.add(rest);
                }
            }
        }
        System.out.println(rolls[100]);
    }
}
