class Solution {
    public int snakesAndLadders(int[][] board) {
        int side = board.length;
        int total = side * side;
        int[] goesTo = new int[total + 1];

        int number = 1;
        for (int up = 0; up < side; up++) {
            for (int across = 0; across < side; across++) {
                int column = across;
                if (up % 2 != 0) {
                    column = side - across - 1;
                }
                int value = board[side - up - 1][column];
                goesTo[number] = (value == -1) ? number : value;
                number++;
            }
        }

        // Space optimised DP: two rows are enough
        boolean[] previous = new boolean[total + 1];
        boolean[] current = new boolean[total + 1];
        previous[1] = true;

        for (int roll = 1; roll <= total; roll++) {
            for (int square = 2; square <= total; square++) {
                for (int face = 1; face <= 6; face++) {
                    if (square - face >= 1 && previous[square - face] == true) {
                        current[goesTo[square]] = true;
                    }
                }
            }
            if (current[total]) {
                return roll;
            }
            previous = current;
        }
        return -1;
    }
}
