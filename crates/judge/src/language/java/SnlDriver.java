import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/** Runs a LeetCode solution on each matrix of stdin. OUTPUT_PATH gets each answer and its time. */
final class SnlDriver {
    private SnlDriver() {}

    public static void main(String[] args) throws Throwable {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "US-ASCII"));
        List<String> lines = new ArrayList<>();
        for (String line; (line = input.readLine()) != null; ) lines.add(line);
        try (PrintStream answers = new PrintStream(System.getenv("OUTPUT_PATH"), "UTF-8")) {
            for (String line : lines) {
                int[][] board = matrix(line);
                long started = System.nanoTime();
                Object answer = new Solution().snakesAndLadders(board);
                long micros = (System.nanoTime() - started) / 1000;
                // The first `+` on strings would cost more than most solutions do.
                answers.println(new StringBuilder().append(answer).append('\t').append(micros));
                answers.flush();
            }
        }
    }

    private static int[][] matrix(String line) {
        String[] cells = line.replace("[", "").replace("]", "").split(",");
        int side = (int) Math.round(Math.sqrt(cells.length));
        int[][] board = new int[side][side];
        for (int cell = 0; cell < cells.length; cell++) {
            board[cell / side][cell % side] = Integer.parseInt(cells[cell]);
        }
        return board;
    }
}
