import java.util.Scanner;
import java.util.HashMap;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        HashMap<Integer, Integer> hm = new HashMap<>();
        for (int i = 0; i < n + m; i++) {
            hm.put(sc.nextInt(), sc.nextInt());
        }

        int me = 1; // 현재 위치
        int result = 0; // 굴린 횟수
        while (me != 100) {
            int max = 0;
            //int idx = 0;
            for (int i = 1; i <= 6; i++) {
                int tmp = me + i;
                if (tmp > 100) break;
                if (hm.containsKey(tmp)) {
                    tmp = hm.get(tmp);
                }
                if (tmp > max) {
                    max = tmp;
                }
            }
            me = max;
            result++;
        }
        System.out.println(result);
        sc.close();
    }
}
