class Solution {
    int N;

    public int snakesAndLadders(int[][] board) {
        N = board.length;
        Deque<int[]> dq = new ArrayDeque<>();
        dq.add(new int[]{1, 0});
        board[N-1][0] = 0;
        while(dq.size() != 0){
            int[] top = dq.remove();
            if(top[0] == N*N) return top[1];
            for(int x=1;x<7;x++){
                int num = top[0]+x;
                if(num > N*N) break;
                int[] rc = getPos(num);
                int v = board[rc[0]][rc[1]];
                if(v == 0) continue;
                board[rc[0]][rc[1]] = 0;
                if(v > 0){
                    num = v;
                    rc = getPos(num);
                    board[rc[0]][rc[1]] = 0;
                }
                //System.out.println(top[0]+" -> "+num);
                dq.add(new int[]{num, top[1]+1});
            }
        }
        return -1;
    }

    int[] getPos(int num){
        int q = (num-1)/N;
        int rem = (num-1)%N;
        if(q%2 == 1) rem = N-1-rem;
        return new int[]{N-1-q, rem};
    }
}
