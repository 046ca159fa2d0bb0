#include <bits/stdc++.h>
#define fastio ios::sync_with_stdio(0), cin.tie(0)
#define rep(i,a,b) for(int i=(a);i<=(b);i++)
#define all(v) v.begin(), v.end()
#define X first
#define Y second
using namespace std;
typedef long long ll;
typedef pair<int,int> pii;
const int INF = 0x3f3f3f3f;
const ll MOD = 1e9+7;

int d[105][105];
bool sp[105];

int main(){
    fastio;
    int n, m; cin >> n >> m;
    memset(d, 0x3f, sizeof d);
    rep(i,1,100) d[i][i] = 0;
    rep(i,1,n+m){
        int u, v; cin >> u >> v;
        d[u][v] = 0;
        sp[u] = 1;
    }
    rep(i,1,99){
        if(sp[i]) continue;
        rep(j,i+1,min(100,i+6)) d[i][j] = 1;
    }
    // 100^3 이면 충분
    rep(i,1,100)
        rep(j,1,100)
            rep(k,1,100)
                d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
    cout << d[1][100] << '\n';
}
