package com.practice.graphs;

import java.util.ArrayDeque;
import java.util.Deque;

public class Solution {
    public static void main(String[] args) {
        int[][] board = {{-1, -1}, {-1, 3}};
        System.out.println(new Solution().snakesAndLadders(board));
    }

    public int snakesAndLadders(int[][] board) {
        final int n = board.length;
        boolean[] seen = new boolean[n * n + 1];
        Deque<int[]> queue = new ArrayDeque<>();
        queue.offer(new int[] {1, 0});
        while (!queue.isEmpty()) {
            int[] top = queue.poll();
            if (top[0] == n * n) return top[1];
            for (int s = top[0] + 1; s <= top[0] + 6 && s <= n * n; s++) {
                int to = land(board, s);
                if (!seen[to]) {
                    seen[to] = true;
                    queue.offer(new int[] {to, top[1] + 1});
                }
            }
        }
        return -1;
    }

    private static int land(int[][] board, int s) {
        int n = board.length, r = (s - 1) / n, c = (s - 1) % n;
        int v = board[n - 1 - r][r % 2 == 0 ? c : n - 1 - c];
        return v == -1 ? s : v;
    }
}
