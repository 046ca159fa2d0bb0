class Solution {
    static Map<Integer, Integer> jumps = new HashMap<>();

    public int snakesAndLadders(int[][] board) {
        jumps.clear();
        int n = board.length, id = 0;
        boolean right = true;
        for (int i = n - 1; i >= 0; i--, right = !right) {
            for (int j = 0; j < n; j++) {
                int v = board[i][right ? j : n - 1 - j];
                id++;
                if (v != -1) jumps.put(id, v);
            }
        }
        System.out.println(jumps);
        Set<Integer> seen = new HashSet<>();
        List<Integer> level = List.of(1);
        for (int moves = 1; !level.isEmpty(); moves++) {
            List<Integer> next = new ArrayList<>();
            for (int s : level) {
                for (int d = 1; d <= 6; d++) {
                    int t = jumps.getOrDefault(s + d, s + d);
                    if (t == id) return moves;
                    if (seen.add(t)) next.add(t);
                }
            }
            level = next;
        }
        return -1;
    }
}
