import java.io.*;
import java.util.*;

public class Main {

  static class Piece {
    final int cell, turn;
    Piece(int cell, int turn) { this.cell = cell; this.turn = turn; }
  }

  public static void main(String[] args) throws IOException {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer st = new StringTokenizer(br.readLine());
    int total = Integer.parseInt(st.nextToken()) + Integer.parseInt(st.nextToken());
    Map<Integer, Integer> jumps = new HashMap<>();
    while (total-- > 0) {
      st = new StringTokenizer(br.readLine());
      jumps.put(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()));
    }

    Set<Piece> seen = new HashSet<>();
    Queue<Piece> queue = new LinkedList<>();
    queue.offer(new Piece(1, 0));
    while (!queue.isEmpty()) {
      Piece p = queue.poll();
      if (p.cell == 100) {
        System.out.println(p.turn);
        return;
      }
      for (int c = p.cell + 1; c <= Math.min(100, p.cell + 6); c++) {
        Piece next = new Piece(jumps.getOrDefault(c, c), p.turn + 1);
        if (seen.add(next)) {
          queue.offer(next);
        }
      }
    }
  }
}
