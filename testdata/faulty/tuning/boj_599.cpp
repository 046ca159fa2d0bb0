#include <iostream>
using namespace std;
#define FOR(i,a,b) for(int i=(a);i<=(b);i++)

bool can[18][101]; // can[t][x] : t번 굴려서 x에 있을 수 있는가
int nxt[101];

int main(){
  int N,M; cin>>N>>M;
  FOR(i,1,100) nxt[i]=i;
  FOR(i,1,N+M){
    int a,b; cin>>a>>b;
    nxt[a]=b;
  }
  can[0][1]=true;
  FOR(t,1,17){
    FOR(x,1,99){
      if(!can[t-1][x]) continue;
      FOR(k,1,6) if(x+k<=100) can[t][nxt[x+k]]=true;
    }
    if(can[t][100]){
      cout<<t;
      break;
    }
  }
  return 0;
}
