import java.util.*;

class Cell {
    int num;
    int count;
    boolean visited;
    Cell ladder;
    Cell snake;

    Cell(int num) {
        this.num = num;
    }
}

public class Main {
    static Cell[] board = new Cell[101];

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int N = sc.nextInt();
        int M = sc.nextInt();
        for (int i = 1; i <= 100; i++) board[i] = new Cell(i);
        for (int i = 0; i < N; i++) {
            int x = sc.nextInt(), y = sc.nextInt();
            board[x].ladder = board[y];
        }
        for (int i = 0; i < M; i++) {
            int u = sc.nextInt(), v = sc.nextInt();
            board[u].snake = board[v];
        }

        Queue<Cell> q = new LinkedList<>();
        q.offer(board[1]);
        board[1].visited = true;

        while (!q.isEmpty()) {
            Cell cur = q.poll();
            if (cur.num == 100) {
                System.out.println(cur.count);
                return;
            }
            for (int i = 1; i <= 6; i++) {
                if (cur.num + i > 100) break;
                Cell next = board[cur.num + i];
                if (next.visited) continue;
                next.visited = true;

                if (next.ladder != null) { // 사다리
                    next.ladder.visited = true;
                    next.ladder.count = cur.count + 1;
                    q.offer(next.ladder);
                } else if (next.snake != null) { // 뱀
                    if (!next.snake.visited) {
                        next.snake.visited = true;
                        next.snake.count = cur.count + 1;
                        q.offer(next.snake);
                    }
                } else { // 일반 칸
                    next.count = cur.count + 1;
                    q.offer(next);
                }
            }
        }
    }
}
