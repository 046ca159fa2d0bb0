import java.util.*;

public class Main {
    static ArrayList<ArrayList<Integer>> graph = new ArrayList<>();

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int ladders = scan.nextInt(), snakes = scan.nextInt();

        for (int i = 0; i <= 100; i++) {
            graph.add(new ArrayList<>());
            for (int j = i + 1; j <= i + 6 && j <= 100; j++)
                graph.get(i).add(j);
        }

        // 사다리와 뱀 연결
        for (int i = 0; i < ladders + snakes; i++) {
            int s = scan.nextInt();
            int e = scan.nextInt();
            graph.get(s).clear();
            graph.get(s).add(e);
        }

        int[] depth = new int[101];
        Arrays.fill(depth, -1);
        depth[1] = 0;
        Queue<Integer> que = new LinkedList<>();
        que.add(1);
        while (!que.isEmpty()) {
            int v = que.remove();
            for (int w : graph.get(v)) {
                if (depth[w] == -1) {
                    depth[w] = depth[v] + 1;
                    que.add(w);
                }
            }
        }
        System.out.print(depth[100]);
    }
}
