#include <iostream>
#include <queue>
#include <vector>
#include <map>
#include <tuple>
#include <functional>
using namespace std;
int main(){
 int n,m;cin>>n>>m; map<int,int> to;
 for(int i=0,a,b;i<n+m&&cin>>a>>b;++i) to.insert({a,b});
 vector<int> best(101,1e9);
 function<void(int,int)> go=[&](int x,int c){
  if(auto it=to.find(x);it!=to.end()) x=it->second;
  int &r=best[x];
  if(r<=c) return;
  r=c;
  for(int d:{6,5,4,3,2,1}) if(x+d<100) go(x+d,c+1);
 };
 go(1,0);
 cout<<best.back();
}
