import java.io.*;
import java.util.*;

public class Main {
    private final List<List<Integer>> graph = new ArrayList<>();

    private void read() throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int[] nm = Arrays.stream(reader.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        int[] end = new int[101];
        Arrays.setAll(end, i -> i);
        for (int i = 0; i < nm[0] + nm[1]; i++) {
            String[] p = reader.readLine().split(" ");
            end[Integer.parseInt(p[0])] = Integer.parseInt(p[1]);
        }
        for (int i = 0; i <= 100; i++) {
            graph.add(new ArrayList<>());
            for (int j = i + 1; j <= i + 6 && j <= 100; j++) graph.get(i).add(end[j]);
        }
    }

    private int search() {
        int[] depth = new int[101];
        LinkedList<Integer> queue = new LinkedList<>();
        queue.add(1);
        while (depth[100] == 0) {
            int v = queue.removeFirst();
            for (int w : graph.get(v)) {
                if (depth[w] == 0) {
                    depth[w] = depth[v] + 1;
                    queue.add(w);
                }
            }
        }
        return depth[100];
    }

    public static void main(String[] args) throws IOException {
        Main app = new Main();
        app.read();
        System.out.println(app.search());
    }
}
