class Solution {
    static class State {
        int square;
        int cost;

        State(int square, int cost) {
            this.square = square;
            this.cost = cost;
        }
    }

    public int snakesAndLadders(int[][] board) {
        int last = board.length * board.length;
        int[] distance = new int[last + 1];
        Arrays.fill(distance, Integer.MAX_VALUE);
        distance[1] = 0;

        PriorityQueue<State> heap = new PriorityQueue<>((a, b) -> a.cost - b.cost);
        heap.offer(new State(1, 0));

        while (!heap.isEmpty()) {
            State current = heap.poll();
            if (current.cost > distance[current.square]) {
                continue;
            }
            for (int dice = 1; dice <= 6 && current.square + dice <= last; dice++) {
                int next = destination(board, current.square + dice);
                if (current.cost + 1 < distance[next]) {
                    distance[next] = current.cost + 1;
                    heap.offer(new State(next, distance[next]));
                }
            }
        }
        return distance[last] == Integer.MAX_VALUE ? -1 : distance[last];
    }

    private int destination(int[][] board, int square) {
        int n = board.length;
        int row = n - 1 - (square - 1) / n;
        int col = (square - 1) % n;
        if (row % 2 == 0) {
            col = n - 1 - col;
        }
        return board[row][col] == -1 ? square : board[row][col];
    }
}
