/** Stands in for a LeetCode solution when the driver is linted. */
class Solution {
    int snakesAndLadders(int[][] board) {
        return board.length;
    }
}
