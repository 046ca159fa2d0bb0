import java.util.*;
import java.io.*;

public class Main {
    static ArrayList<ArrayList<Integer>> graph = new ArrayList<>();
    static HashMap<Integer, Integer> ladder = new HashMap<>();
    static HashMap<Integer, Integer> snake = new HashMap<>();

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        String[] s = br.readLine().split(" ");
        int n = Integer.parseInt(s[0]);
        int m = Integer.parseInt(s[1]);
        for (int i = 0; i < n; i++) {
            s = br.readLine().split(" ");
            ladder.put(Integer.parseInt(s[0]), Integer.parseInt(s[1]));
        }
        for (int i = 0; i < m; i++) {
            s = br.readLine().split(" ");
            snake.put(Integer.parseInt(s[0]), Integer.parseInt(s[1]));
        }

        //인접리스트 만들기
        for (int i = 0; i <= 100; i++) graph.add(new ArrayList<>());
        for (int i = 1; i < 100; i++) {
            if (i > 94) {
                graph.get(i).add(100);
                continue;
            }
            for (int j = i + 1; j <= i + 6 && j < 100; j++) {
                if (snake.containsKey(j)) continue;
                graph.get(i).add(ladder.getOrDefault(j, j));
            }
        }

        int[] dist = new int[101];
        Arrays.fill(dist, -1);
        Deque<Integer> dq = new ArrayDeque<>();
        dq.add(1);
        dist[1] = 0;
        while (!dq.isEmpty()) {
            int v = dq.poll();
            for (int w : graph.get(v)) {
                if (dist[w] != -1) continue;
                dist[w] = dist[v] + 1;
                dq.add(w);
            }
        }
        //System.out.println(Arrays.toString(dist));
        bw.write(dist[100] + "\n");
        bw.flush();
    }
}
