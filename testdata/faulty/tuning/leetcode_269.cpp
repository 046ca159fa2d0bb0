class Solution {
public:
    typedef bitset<400> B;
    int snakesAndLadders(vector<vector<int>>& a) {
        ios::sync_with_stdio(0); cin.tie(0);
        int n=a.size(), T=n*n;
        vector<int> go(1);
        reverse(a.begin(),a.end());
        for(int i=0;i<n;i++){
            if(i&1) reverse(a[i].begin(),a[i].end());
            for(int x:a[i]) go.push_back(x);
        }
        B cur;
        cur.set(1);
        int lim=2*n;
        for(int t=1;t<=lim;t++){
            B hit,nx;
            for(int k=1;k<=6;k++) hit|=cur<<k;
            for(int i=1;i<=T;i++){
                if(!hit.test(i)) continue;
                nx.set(go[i]<0?i:go[i]);
            }
            if(nx.test(T)) return t;
            cur=nx;
        }
        return -1;
    }
};
