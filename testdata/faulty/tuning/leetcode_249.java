class Solution {
    class Pair {
        int cell, moves;
        Pair(int cell, int moves) {
            this.cell = cell;
            this.moves = moves;
        }
    }

    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        boolean[] vis = new boolean[n * n + 1];
        Queue<Pair> q = new LinkedList<>();
        q.add(new Pair(1, 0));
        vis[1] = true;
        while (q.size() > 0) {
            Pair rem = q.remove();
            if (rem.cell == n * n) return rem.moves;
            for (int dice = 1; dice <= 6; dice++) {
                int nbr = rem.cell + dice;
                if (nbr > n * n) break;
                if (vis[nbr]) continue;
                vis[nbr] = true;
                int val = valueAt(board, nbr);
                if (val != -1) {
                    vis[val] = true;
                    q.add(new Pair(val, rem.moves + 1));
                } else {
                    q.add(new Pair(nbr, rem.moves + 1));
                }
            }
        }
        return -1;
    }

    int valueAt(int[][] b, int num) {
        int n = b.length;
        int r = (num - 1) / n, c = (num - 1) % n;
        if (r % 2 != 0) c = n - 1 - c;
        //System.out.println(num + " -> " + r + "," + c);
        return b[n - 1 - r][c];
    }
}
