class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int m = board[0].length;
        HashMap<Integer,Integer> hm = new HashMap<>();
        int no = 1;
        // boolean ltr = true;
        for(int i=n-1;i>=0;i--){
            if(i%2!=0){
                for(int j=0;j<m;j++){
                    if(board[i][j]!=-1) hm.put(no,board[i][j]);
                    no++;
                }
            }
            else{
                for(int j=m-1;j>=0;j--){
                    if(board[i][j]!=-1) hm.put(no,board[i][j]);
                    no++;
                }
            }
        }
        HashSet<Integer> hs = new HashSet<>();
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[]{1,0});
        hs.add(1);
        while(q.size()!=0){
            int[] rem = q.remove();
            if(rem[0]==n*m) return rem[1];
            for(int i=1;i<=6;i++){
                int val = rem[0]+i;
                if(val>n*m) break;
                if(hm.containsKey(val)) val = hm.get(val);
                if(!hs.contains(val)){
                    hs.add(val);
                    q.add(new int[]{val,rem[1]+1});
                }
            }
        }
        return -1;
    }
}
