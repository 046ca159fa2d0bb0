import java.util.*;

class Solution {
    private static class Point {
        int row, col, steps;

        Point(int row, int col, int steps) {
            this.row = row;
            this.col = col;
            this.steps = steps;
        }
    }

    private int size;

    private Point toPoint(int label, int steps) {
        int level = (label - 1) / size;
        int offset = (label - 1) % size;
        return new Point(size - 1 - level, level % 2 == 0 ? offset : size - 1 - offset, steps);
    }

    private int toLabel(Point p) {
        int level = size - 1 - p.row;
        return level * size + (level % 2 == 0 ? p.col + 1 : size - p.col);
    }

    public int snakesAndLadders(int[][] maze) {
        size = maze.length;
        int exit = size * size;
        boolean[][] visited = new boolean[size][size];
        Queue<Point> frontier = new LinkedList<>();
        frontier.offer(toPoint(1, 0));
        visited[size - 1][0] = true;

        while (!frontier.isEmpty()) {
            Point here = frontier.poll();
            int label = toLabel(here);
            if (label == exit) return here.steps;
            for (int dir = 1; dir <= 6 && label + dir <= exit; dir++) {
                Point next = toPoint(label + dir, here.steps + 1);
                if (visited[next.row][next.col]) continue;
                if (maze[next.row][next.col] != -1) {
                    next = toPoint(maze[next.row][next.col], next.steps);
                }
                if (visited[next.row][next.col]) continue;
                visited[next.row][next.col] = true;
                frontier.offer(next);
            }
        }
        return -1;
    }
}
