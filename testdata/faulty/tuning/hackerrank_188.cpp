#include <bits/stdc++.h>
using namespace std;
#define pb push_back
typedef long long ll;
typedef pair<int,int> pii;
const int MX = 105, INF = 1e9;

vector<int> adj[MX];
int jmp[MX], dis[MX];

void dijkstra(int s){
	set<pii> st;
	dis[s] = 0;
	st.insert({0, s});
	while(st.size()){
		int u = st.begin()->second;
		st.erase(st.begin());
		for(int v : adj[u]) if(dis[v] > dis[u] + 1){
			st.erase({dis[v], v});
			dis[v] = dis[u] + 1;
			st.insert({dis[v], v});
		}
	}
}

void solve(){
	for(int i = 1; i <= 100; i++) jmp[i] = i, dis[i] = INF;
	for(int z = 0; z < 2; z++){
		int k; cin >> k;
		while(k--){
			int a, b; cin >> a >> b;
			jmp[a] = b;
		}
	}
	for(int i = 1; i < 100; i++)
		for(int j = i + 1; j <= min(100, i + 6); j++)
			adj[i].pb(jmp[j]);
	dijkstra(1);
	cout << (dis[100] == INF ? -1 : dis[100]) << "\n";
}

int main(){
	ios_base::sync_with_stdio(0); cin.tie(0);
	// freopen("in.txt", "r", stdin);
	int tc; cin >> tc;
	while(tc--) solve();
}
