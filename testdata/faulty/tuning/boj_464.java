import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    static int[] ladder = new int[107];
    static int[] snake = new int[107];

    static class Piece {
        private int now = 1;
        private int rolled = 0;

        void moveTo(int square) {
            now = square;
            rolled++;
        }

        int getNow() { return now; }
        int getRolled() { return rolled; }
    }

    static int arrive(int square) {
        if (ladder[square] != 0) return ladder[square];
        if (snake[square] != 0) return snake[square];
        return square;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        int n = Integer.parseInt(s[0]);
        int m = Integer.parseInt(s[1]);
        while (n-- > 0) {
            s = br.readLine().split(" ");
            ladder[Integer.parseInt(s[0])] = Integer.parseInt(s[1]);
        }
        while (m-- > 0) {
            s = br.readLine().split(" ");
            snake[Integer.parseInt(s[0])] = Integer.parseInt(s[1]);
        }

        Piece piece = new Piece();
        while (piece.getNow() != 100) {
            if (piece.getNow() >= 94) { // 한 번에 도착
                piece.moveTo(100);
                break;
            }
            int bestScore = -1;
            int bestSquare = -1;
            for (int first = 6; first >= 1; first--) {
                int a = arrive(piece.getNow() + first);
                int score = 0;
                for (int second = 6; second >= 1; second--) {
                    if (a + second > 100) continue;
                    score = Math.max(score, arrive(a + second));
                }
                if (score > bestScore) {
                    bestScore = score;
                    bestSquare = a;
                }
            }
            // System.out.println(piece.getNow() + " -> " + bestSquare);
            piece.moveTo(bestSquare);
        }
        System.out.println(piece.getRolled());
    }
}
