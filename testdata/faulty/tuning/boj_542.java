import java.util.Scanner;

public class Main {
    static int[] left = new int[107];
    static int[] link = new int[107];

    static boolean sweep() {
        boolean any = false;
        int i, d, v;
        i = 99;
        while (i >= 1) {
            for (d = 1; d <= 6; d++) {
                if (i + d > 100) break;
                v = left[i + d];
                if (link[i + d] != 0) {
                    v = Math.min(v, left[link[i + d]]);
                }
                if (v + 1 < left[i]) {
                    left[i] = v + 1;
                    any = true;
                }
            }
            i--;
        }
        return any;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int n = s.nextInt(), m = s.nextInt();
        int i, x, guard;
        for (i = 0; i < n; i++) { x = s.nextInt(); link[x] = s.nextInt(); }
        for (i = 0; i < m; i++) { x = s.nextInt(); link[x] = s.nextInt(); }
        for (i = 0; i < 100; i++) left[i] = 500;
        for (i = 94; i < 100; i++) if (link[i] == 0) left[i] = 1;
        sweep();
        sweep(); // once more for snakes
        guard = 0;
        while (sweep() && guard < 200) guard++;
        System.out.println(left[1]);
    }
}
