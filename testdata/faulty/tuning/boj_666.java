import java.util.*;

class Main {
  static int[] tel = new int[101];
  static int[] memo = new int[101];
  static int limit;

  static boolean find(int p, int depth) {
    if (p == 100) return true;
    if (depth == limit) return false;
    if (memo[p] <= depth) return false;
    memo[p] = depth;
    for (int k = 1; k <= 6; k++) {
      int np = p + k;
      if (np > 100) break;
      if (find(tel[np] == 0 ? np : tel[np], depth + 1)) return true;
    }
    return false;
  }

  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    int a = s.nextInt(), b = s.nextInt();
    for (int i = 0; i < a + b; i++) {
      int f = s.nextInt();
      int t = s.nextInt();
      tel[f] = t;
    }
    int ans = -1;
    Arrays.fill(memo, 999);
    for (limit = 1; limit <= 100; limit++) {
      if (find(1, 0)) {
        ans = limit;
        break;
      }
    }
    System.out.println(ans);
  }
}
