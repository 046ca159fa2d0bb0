import java.io.*;
import java.util.*;

public class Main {
    enum Type { NORMAL, LADDER, SNAKE }

    static class Cell {
        private Type type = Type.NORMAL;
        private int target;
        private int count = -1;

        Type getType() { return type; }
        int getTarget() { return target; }
        int getCount() { return count; }
        void setCount(int count) { this.count = count; }
        void link(Type type, int target) {
            this.type = type;
            this.target = target;
        }
    }

    static Cell[] cells = new Cell[101];
    static Queue<Integer> queue = new LinkedList<>();

    static void visit(int index, int count) {
        if (index > 100 || cells[index].getCount() >= 0) return;
        cells[index].setCount(count);
        queue.add(index);
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        Arrays.setAll(cells, i -> new Cell());
        for (int i = 0; i < n + m; i++) {
            st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            cells[a].link(i < n ? Type.LADDER : Type.SNAKE, b);
        }
        visit(1, 0);
        while (!queue.isEmpty()) {
            int index = queue.poll();
            Cell cell = cells[index];
            switch (cell.getType()) {
                case LADDER:
                case SNAKE:
                    visit(cell.getTarget(), cell.getCount() + 1);
                    break;
                default:
                    for (int d = 1; d <= 6; d++) visit(index + d, cell.getCount() + 1);
            }
        }
        System.out.println(cells[100].getCount());
    }
}
