import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Runs a LeetCode solution on each matrix of stdin, and writes its answers to OUTPUT_PATH. */
final class SnlDriver {
    private SnlDriver() {}

    public static void main(String[] args) throws Throwable {
        String input = new String(System.in.readAllBytes(), StandardCharsets.US_ASCII);
        try (PrintStream answers = new PrintStream(System.getenv("OUTPUT_PATH"), "UTF-8")) {
            for (String line : input.split("\n")) {
                answers.println(new Solution().snakesAndLadders(matrix(line)));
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
