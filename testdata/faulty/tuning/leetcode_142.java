class Solution {
    int answer = Integer.MAX_VALUE;

    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int[] line = new int[n * n];
        int index = 0;
        boolean leftToRight = true;
        for (int i = n - 1; i >= 0; i--) {
            if (leftToRight) {
                for (int j = 0; j < n; j++) {
                    line[index++] = board[i][j];
                }
                leftToRight = false;
            } else {
                for (int j = n - 1; j >= 0; j--) {
                    line[index++] = board[i][j];
                }
                leftToRight = true;
            }
        }
        backtrack(line, new boolean[n * n], 0, 0);
        return answer == Integer.MAX_VALUE ? -1 : answer;
    }

    private void backtrack(int[] line, boolean[] taken, int at, int rolls) {
        if (at >= line.length - 1) {
            answer = Math.min(answer, rolls);
            return;
        }
        if (taken[at] || rolls >= answer) {
            return;
        }
        taken[at] = true;
        for (int i = at + 1; i <= at + 6 && i < line.length; i++) {
            if (line[i] != -1) {
                backtrack(line, taken, line[i], rolls + 1);
            } else {
                backtrack(line, taken, i, rolls + 1);
            }
        }
        taken[at] = false;
    }
}
