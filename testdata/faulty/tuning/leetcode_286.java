class Solution {
    int ans = Integer.MAX_VALUE;

    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        HashMap<Integer,Integer> map = new HashMap<>();
        int num = 1;
        for(int i = 0; i < n; i++){
            for(int j = 0; j < n; j++){
                int val = i % 2 == 0 ? board[n-1-i][j] : board[n-1-i][n-1-j];
                if(val != -1) map.put(num, val);
                num++;
            }
        }
        solve(1, 0, n*n, map, new boolean[n*n+1]);
        if(ans == Integer.MAX_VALUE) return -1;
        return ans;
    }

    public void solve(int curr, int steps, int end, HashMap<Integer,Integer> map, boolean[] vis){
        if(steps >= ans || vis[curr]) return;
        if(curr == end){
            ans = steps;
            return;
        }
        vis[curr] = true;
        for(int i = 6; i >= 1; i--){
            if(curr + i > end) continue;
            solve(map.getOrDefault(curr+i, curr+i), steps+1, end, map, vis);
        }
        vis[curr] = false; //backtrack
    }
}
