import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int ladderCount = in.nextInt(), snakeCount = in.nextInt();
        int[] link = new int[101];
        for (int i = ladderCount + snakeCount; i > 0; i--) {
            link[in.nextInt()] = in.nextInt();
        }

        // squares we can be on after at most `turn` turns
        boolean[] can = new boolean[101];
        can[1] = true;
        int turn = 0;
        while (!can[100]) {
            can = step(can, link);
            turn++;
        }
        System.out.print(turn);
    }

    private static boolean[] step(boolean[] before, int[] link) {
        boolean[] after = before;
        for (int sq = 1; sq < 100; sq++) {
            if (!before[sq]) continue;
            for (int to = sq + 1; to <= Math.min(sq + 6, 100); to++) {
                after[link[to] == 0 ? to : link[to]] = true;
            }
        }
        return after;
    }
}
