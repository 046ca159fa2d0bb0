import java.util.*;

public class Main {

    static class Item {
        int start, end;

        Item(int start, int end) {
            this.start = start;
            this.end = end;
        }

        @Override
        public String toString() {
            return "Item [start=" + start + ", end=" + end + "]";
        }
    }

    static List<Item> items = new ArrayList<>();

    // a에서 b까지 주사위만으로 가는 횟수
    static int walk(int a, int b) {
        if (b <= a) return 10000;
        int gap = b - a;
        return gap / 6;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int total = sc.nextInt() + sc.nextInt();
        for (int i = 0; i < total; i++) {
            items.add(new Item(sc.nextInt(), sc.nextInt()));
        }

        // cost[i] : i번째 사다리(뱀)를 타고 난 직후까지의 횟수
        int[] cost = new int[total];
        for (int i = 0; i < total; i++) {
            cost[i] = walk(1, items.get(i).start);
        }
        for (int t = 0; t < total; t++) {
            for (int i = 0; i < total; i++) {
                for (int j = 0; j < total; j++) {
                    cost[j] = Math.min(cost[j], cost[i] + walk(items.get(i).end, items.get(j).start));
                }
            }
        }

        int answer = walk(1, 100);
        for (int i = 0; i < total; i++) {
            answer = Math.min(answer, cost[i] + walk(items.get(i).end, 100));
        }
        System.out.println(answer);
        sc.close();
    }
}
