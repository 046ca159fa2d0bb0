import java.awt.Point;
import java.util.LinkedList;
import java.util.Scanner;

public class Main {

  static int[][] lad, sna;
  static int[] v = new int[120];
  static LinkedList<Point> list = new LinkedList<>();
  static int min = Integer.MAX_VALUE;

  static void put(int x, int y) {
    if (v[x] > 0) return;
    v[x]++;
    list.addLast(new Point(x, y));
  }

  public static void main(String[] args) {
    Scanner scan = new Scanner(System.in);
    lad = new int[scan.nextInt()][];
    sna = new int[scan.nextInt()][];
    for (int i = 0; i < lad.length; i++) lad[i] = new int[] { scan.nextInt(), scan.nextInt() };
    for (int i = 0; i < sna.length; i++) sna[i] = new int[] { scan.nextInt(), scan.nextInt() };

    put(1, 0);
    while (list.size() > 0) {
      Point p = list.removeFirst();
      if (p.x == 100 && p.y < min) min = p.y;
      for (int nx = p.x + 1; nx <= Math.min(100, p.x + 6); nx++) {
        boolean ride = false;
        for (int[] l : lad) {
          if (l[0] == nx) {
            System.out.println(nx + " -> " + l[1]);
            put(l[1], p.y + 1);
            ride = true;
          }
        }
        for (int[] s : sna) {
          if (s[0] == nx) {
            //System.out.println(nx + " -> " + s[1]);
            put(s[1], p.y + 1);
          }
        }
        if (!ride) put(nx, p.y + 1);
      }
    }
    System.out.println(min);
    scan.close();
  }
}
