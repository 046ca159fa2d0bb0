#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int n;
    int& at(vector<vector<int>>& b, int s){
        int q=(s-1)/n, r=(s-1)%n;
        if(q&1) return b[n-1-q][n-1-r];
        return b[n-1-q][r];
    }
    int snakesAndLadders(vector<vector<int>>& board) {
        n=board.size();
        // vector<bool> vis(n*n+1,false);
        queue<pair<int,int>> q;
        q.push({1,0});
        at(board,1)=0;
        while(!q.empty()){
            int s=q.front().first;
            int steps=q.front().second;
            q.pop();
            if(s==n*n) return steps;
            for(int k=1;k<=6;k++){
                if(s+k>n*n) break;
                int val=at(board,s+k);
                if(val==0) continue;
                at(board,s+k)=0;
                if(val==-1){
                    q.push({s+k,steps+1});
                }
                else{
                    at(board,val)=0;
                    q.push({val,steps+1});
                }
            }
        }
        return -1;
    }
};
