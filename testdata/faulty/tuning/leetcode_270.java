class Solution {
    class State implements Comparable<State> {
        int square, rolls, estimate;

        State(int square, int rolls) {
            this.square = square;
            this.rolls = rolls;
            this.estimate = rolls + heuristic(square);
        }

        @Override
        public int compareTo(State other) {
            return Integer.compare(estimate, other.estimate);
        }
    }

    int target;

    int heuristic(int square) {
        return (target - square + 5) / 6;
    }

    int resolve(int[][] board, int square) {
        int n = board.length;
        int fromBottom = (square - 1) / n;
        int offset = (square - 1) % n;
        int content = board[n - 1 - fromBottom][fromBottom % 2 == 0 ? offset : n - 1 - offset];
        return content == -1 ? square : content;
    }

    public int snakesAndLadders(int[][] board) {
        target = board.length * board.length;
        Map<Integer, Integer> gScore = new HashMap<>();
        PriorityQueue<State> openSet = new PriorityQueue<>();
        openSet.offer(new State(1, 0));
        gScore.put(1, 0);

        while (!openSet.isEmpty()) {
            State current = openSet.poll();
            if (current.square == target) {
                return current.rolls;
            }
            for (int face = 1; face <= 6; face++) {
                if (current.square + face > target) break;
                int neighbour = resolve(board, current.square + face);
                int tentative = current.rolls + 1;
                if (tentative < gScore.getOrDefault(neighbour, Integer.MAX_VALUE)) {
                    gScore.put(neighbour, tentative);
                    openSet.offer(new State(neighbour, tentative));
                }
            }
        }
        return -1;
    }
}
