class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int total = n * n;
        int[] arr = new int[total];
        int row = n - 1, col = 0, dir = 1;
        for (int idx = 0; idx < total; idx++) {
            arr[idx] = board[row][col];
            if (col + dir == n || col + dir < 0) {
                dir = -dir;
                row--;
            } else {
                col += dir;
            }
        }

        // stamp[i] = turn in which we first stand on i
        int[] stamp = new int[total + 7];
        Arrays.fill(stamp, -1);
        stamp[0] = 0;
        for (int turn = 0; turn < total; turn++) {
            for (int i = 0; i < total; i++) {
                if (stamp[i] != turn) continue;
                if (i >= total - 1) return turn;
                for (int j = i + 1; j < total && j - i <= 6; j++) {
                    int z = arr[j] > -1 ? arr[j] : j;
                    if (stamp[z] < 0) stamp[z] = turn + 1;
                }
            }
        }
        return -1;
    }
}
