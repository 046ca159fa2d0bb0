import java.util.Scanner;

public class Main {
    static final int LADDER = 1, SNAKE = 2;
    static int[] type = new int[107];
    static int[] top = new int[107];
    static int[] tail = new int[107];
    static int[] record = new int[107];
    static int answer = 100;

    static void play(int pos, int count) {
        switch (type[pos]) {
            case LADDER:
                pos = top[pos];
            case SNAKE:
                pos = tail[pos];
                break;
            default:
                break;
        }
        if (pos >= 99) {
            answer = Math.min(answer, count);
            return;
        }
        if (record[pos] <= count) return;
        record[pos] = count;
        for (int eye = 6; eye > 0; eye--) {
            play(pos + eye, count + 1);
        }
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int n = scan.nextInt();
        int m = scan.nextInt();
        for (int i = 0; i < n; i++) {
            int x = scan.nextInt();
            type[x] = LADDER;
            top[x] = scan.nextInt();
        }
        for (int i = 0; i < m; i++) {
            int u = scan.nextInt();
            type[u] = SNAKE;
            tail[u] = scan.nextInt();
        }
        java.util.Arrays.fill(record, 100);
        play(1, 0);
        System.out.print(answer);
    }
}
