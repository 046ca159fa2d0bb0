#include <cstdio>
#include <queue>
using namespace std;
struct Node { int pos, cnt; };
int arr[110];
bool chk[110];
int main(){
  int n,m;
  scanf("%d %d",&n,&m);
  for(int i=0;i<n;i++){
    int a,b;
    scanf("%d %d",&a,&b);
    arr[a]=b;
  }
  queue<Node> q;
  q.push({0,0}); // start
  while(!q.empty()){
    Node t=q.front(); q.pop();
    if(t.pos==100){
      printf("%d\n",t.cnt);
      break;
    }
    for(int i=1;i<=6;i++){
      int np=t.pos+i;
      if(np>100) break;
      if(arr[np]!=0) np=arr[np];
      if(chk[np]) continue;
      chk[np]=true;
      q.push({np,t.cnt+1});
    }
  }
}
