#include <bits/stdc++.h>
using namespace std;
#define rep(i,n) for(int i=0;i<(n);++i)
typedef bitset<101> bs;

int solve(){
	vector<pair<int,int>> e;
	rep(_,2){
		int k; cin>>k;
		rep(i,k){ int a,b; cin>>a>>b; e.emplace_back(a,b); }
	}
	bs cur; cur[1]=1;
	rep(step,101){
		if(cur[100]) return step;
		bs hit;
		rep(d,6) hit|=cur<<(d+1);
		cur=hit;
		for(auto&p:e) if(hit[p.first]) cur[p.second]=1;
	}
	return -1;
}

int main(){
	ios::sync_with_stdio(0); cin.tie(0);
	int tt; cin>>tt;
	while(tt--) cout<<solve()<<"\n";
}
