class Solution {
    // search back from the last square
    public int snakesAndLadders(int[][] b) {
        int n = b.length, top = n * n;
        boolean[] normal = new boolean[top + 1];
        int[] cameFrom = new int[top + 1];
        int k = 0;
        for (int i = n - 1; i >= 0; i--) {
            boolean ltr = (n - i) % 2 != 0;
            for (int j = 0; j < n; j++) {
                k++;
                int v = b[i][ltr ? j : n - j - 1];
                if (v == -1) normal[k] = true;
                else cameFrom[v] = k;
            }
        }

        int[] left = new int[top + 1];
        Arrays.fill(left, -1);
        left[top] = 0;
        Deque<Integer> dq = new LinkedList<>();
        dq.addLast(top);
        while (dq.size() != 0) {
            int at = dq.pollFirst();
            List<Integer> hits = new ArrayList<>();
            if (normal[at]) hits.add(at);
            if (cameFrom[at] != 0) hits.add(cameFrom[at]);
            for (int hit : hits) {
                for (int p = hit - 1; p >= 1 && p >= hit - 6; p--) {
                    if (left[p] >= 0) continue;
                    left[p] = left[at] + 1;
                    dq.addLast(p);
                }
            }
        }
        // System.out.println(Arrays.toString(left));
        return left[1];
    }
}
