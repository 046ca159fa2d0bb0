#include <algorithm>
#include <cstring>
#include <vector>
using namespace std;
#define FOR(i,n) for(int i=0;i<(n);i++)

const int MX=256;
const short OO=0x1f1f;
short A[MX][MX],B[MX][MX];

class Solution {
public:
    int m;
    // (min,+) A = A*A
    void sq(){
        memset(B,0x1f,sizeof B);
        FOR(i,m) FOR(k,m) if(A[i][k]<OO)
            FOR(j,m) B[i][j]=min<short>(B[i][j],A[i][k]+A[k][j]);
        memcpy(A,B,sizeof A);
    }
    int snakesAndLadders(vector<vector<int>>& a) {
        int n=a.size(); m=n*n;
        reverse(a.begin(),a.end());
        vector<int> t;
        FOR(i,n){
            if(i&1) reverse(a[i].begin(),a[i].end());
            for(int x:a[i]) t.push_back(~x?x-1:(int)t.size());
        }
        memset(A,0x1f,sizeof A);
        FOR(i,m) FOR(d,6) if(i+d+1<m) A[i][t[i+d+1]]=1;
        A[m-1][m-1]=0;
        FOR(_,9) sq();
        return A[0][m-1]>=OO?-1:A[0][m-1];
    }
};
