#include<iostream>
#include<queue>
#include<cstring>
#define SIZE 101
using namespace std;
int Map[SIZE];
int Dist[SIZE];
queue<int> Q;
void Push(int x, int d){
	if(Dist[x]!=-1) return;
	Dist[x]=d;
	Q.push(x);
}
int main(){
	int N,M;
	cin>>N>>M;
	for(int i=0;i<N;i++){
		int x,y;
		cin>>x>>y;
		Map[x]=y;
	}
	memset(Dist,-1,sizeof(Dist));
	Push(1,0);
	while(!Q.empty()){
		int x=Q.front();
		Q.pop();
		for(int i=1;i<=6;i++){
			if(x+i>=SIZE) break;
			if(Map[x+i]!=0) Push(Map[x+i],Dist[x]+1);
			Push(x+i,Dist[x]+1);
		}
	}
	cout<<Dist[100]<<"\n";
	return 0;
}
