#include <iostream>
#include <deque>
#include <vector>
using namespace std;
#define X first
#define Y second

vector<pair<int,int>> adj[102];
int cost[102];

int main(void){
  ios::sync_with_stdio(0);
  cin.tie(0);
  int n, m;
  cin >> n >> m;
  for(int i = 0; i < n+m; i++){
    int u, v;
    cin >> u >> v;
    adj[u].push_back({v, 0});
  }
  for(int i = 1; i <= 100; i++){
    cost[i] = -1;
    if(!adj[i].empty()) continue;
    for(int j = i+1; j <= i+6 && j <= 100; j++) adj[i].push_back({j, 1});
  }
  // 0-1 BFS
  deque<int> dq;
  dq.push_back(1);
  cost[1] = 0;
  while(!dq.empty()){
    int cur = dq.front(); dq.pop_front();
    for(auto e : adj[cur]){
      if(cost[e.X] >= 0) continue;
      cost[e.X] = cost[cur] + e.Y;
      if(e.Y == 0) dq.push_front(e.X);
      else dq.push_back(e.X);
    }
  }
  cout << cost[100];
}
