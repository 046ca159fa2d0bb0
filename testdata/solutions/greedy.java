// verdict: WA
// mistake: farthest-first
import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] gain = new int[107];
        for (int left = in.nextInt() + in.nextInt(); left > 0; left--) {
            int from = in.nextInt();
            gain[from] = in.nextInt() - from;
        }

        int rolls = 0;
        for (int square = 1; square < 100 && rolls < 100; rolls++) {
            int farthest = square;
            for (int landed = square + 1; landed <= square + 6; landed++) {
                if (gain[landed] >= 0) {
                    farthest = Math.max(farthest, landed + gain[landed]);
                }
            }
            square = farthest;
        }
        System.out.println(rolls);
    }
}
