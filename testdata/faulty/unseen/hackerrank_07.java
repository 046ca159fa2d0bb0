import java.io.*;
import java.util.*;

class Result {

    static class qentry {
        int v;
        int dist;
    }

    public static int quickestWayUp(List<List<Integer>> ladders, List<List<Integer>> snakes) {
        // Write your code here
        int n = 100;
        int move[] = new int[n];
        Arrays.fill(move, -1);
        for (List<Integer> l : ladders) move[l.get(0) - 1] = l.get(1) - 1;
        for (List<Integer> s : snakes) move[s.get(0) - 1] = s.get(1);

        int visited[] = new int[n];
        Queue<qentry> q = new LinkedList<>();
        qentry qe = new qentry();
        visited[0] = 1;
        q.add(qe);

        while (!q.isEmpty()) {
            qe = q.remove();
            int v = qe.v;
            if (v == n - 1)
                break;
            for (int j = v + 1; j <= (v + 6) && j < n; ++j) {
                if (visited[j] == 0) {
                    qentry a = new qentry();
                    a.dist = (qe.dist + 1);
                    visited[j] = 1;
                    a.v = move[j] != -1 ? move[j] : j;
                    q.add(a);
                }
            }
        }
        return qe.dist;
    }

}

public class Solution {
    static List<List<Integer>> read(BufferedReader br) throws IOException {
        int n = Integer.parseInt(br.readLine().trim());
        List<List<Integer>> out = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            String[] p = br.readLine().trim().split(" ");
            out.add(Arrays.asList(Integer.parseInt(p[0]), Integer.parseInt(p[1])));
        }
        return out;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader bufferedReader = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bufferedWriter = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));

        int t = Integer.parseInt(bufferedReader.readLine().trim());

        for (int tItr = 0; tItr < t; tItr++) {
            List<List<Integer>> ladders = read(bufferedReader);
            List<List<Integer>> snakes = read(bufferedReader);

            int result = Result.quickestWayUp(ladders, snakes);

            bufferedWriter.write(String.valueOf(result));
            bufferedWriter.newLine();
        }

        bufferedReader.close();
        bufferedWriter.close();
    }
}
