#include <bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define fastio ios::sync_with_stdio(0),cin.tie(0)
using namespace std;
typedef long long ll;
const int INF=1e8;
int D[105][105],w[105];
int main(){
	fastio;
	int n,m;cin>>n>>m;
	rep(i,1,100)rep(j,1,100)D[i][j]=i==j?0:INF;
	n+=m;
	while(n--){int a,b;cin>>a>>b;w[a]=b;}
	rep(i,1,100){
		if(w[i]){D[i][w[i]]=0;continue;}
		rep(j,i+1,min(100,i+6))D[i][j]=1;
	}
	// 100^3 이면 충분
	rep(i,1,100)rep(j,1,100)rep(k,1,100)
		D[i][j]=min(D[i][j],D[i][k]+D[k][j]);
	cout<<D[1][100];
}
