import java.util.*;

class Solution {
    interface Heuristic {
        int estimate(int square);
    }

    static final class SearchNode implements Comparable<SearchNode> {
        final int square;
        final int cost;
        final int priority;

        SearchNode(int square, int cost, Heuristic heuristic) {
            this.square = square;
            this.cost = cost;
            this.priority = cost + heuristic.estimate(square);
        }

        @Override
        public int compareTo(SearchNode other) {
            return Integer.compare(priority, other.priority);
        }
    }

    static final class Level {
        private final Map<Integer, Integer> teleports = new HashMap<>();
        final int goal;

        Level(int[][] grid) {
            int label = 0;
            boolean leftToRight = true;
            for (int r = grid.length - 1; r >= 0; r--) {
                for (int i = 0; i < grid.length; i++) {
                    int value = grid[r][leftToRight ? i : grid.length - 1 - i];
                    label++;
                    if (value != -1) {
                        teleports.put(label, value);
                    }
                }
                leftToRight = !leftToRight;
            }
            goal = label;
        }

        List<Integer> successors(int square) {
            List<Integer> result = new ArrayList<>();
            for (int s = square + 1; s <= Math.min(goal, square + 6); s++) {
                result.add(teleports.getOrDefault(s, s));
            }
            return result;
        }
    }

    public int snakesAndLadders(int[][] board) {
        Level level = new Level(board);
        Heuristic heuristic = square -> (level.goal - square + 5) / 6;
        Map<Integer, Integer> gScore = new HashMap<>();
        PriorityQueue<SearchNode> open = new PriorityQueue<>();
        gScore.put(1, 0);
        open.add(new SearchNode(1, 0, heuristic));

        while (!open.isEmpty()) {
            SearchNode node = open.poll();
            if (node.square == level.goal) {
                return node.cost;
            }
            for (int next : level.successors(node.square)) {
                int tentative = node.cost + 1;
                if (tentative < gScore.getOrDefault(next, Integer.MAX_VALUE)) {
                    gScore.put(next, tentative);
                    open.add(new SearchNode(next, tentative, heuristic));
                }
            }
        }
        return -1;
    }
}
