import java.io.*;
import java.util.*;

class Piece {
    final int square;
    final int rolled;

    Piece(int square, int rolled) {
        this.square = square;
        this.rolled = rolled;
    }

    Piece moveTo(int target) {
        return new Piece(target, rolled + 1);
    }
}

public class Main {
    static final int GOAL = 100;

    public static void main(String[] args) throws IOException {
        StreamTokenizer tk = new StreamTokenizer(new BufferedInputStream(System.in));
        int n = read(tk), m = read(tk);
        HashMap<Integer, Integer> event = new HashMap<>();
        for (int i = 0; i < n + m; i++) event.put(read(tk), read(tk));

        Set<Integer> passed = new HashSet<>();
        Queue<Piece> pieces = new LinkedList<>();
        pieces.add(new Piece(1, 0));
        while (pieces.peek().square != GOAL) {
            Piece piece = pieces.poll();
            passed.add(piece.square);
            for (int eye = 1; eye <= 6; eye++) {
                int target = event.getOrDefault(piece.square + eye, piece.square + eye);
                if (target > GOAL || passed.contains(target)) continue;
                pieces.add(piece.moveTo(target));
            }
        }
        System.out.println(pieces.peek().rolled);
    }

    static int read(StreamTokenizer tk) throws IOException {
        tk.nextToken();
        return (int) tk.nval;
    }
}
