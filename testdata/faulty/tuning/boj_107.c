#include<stdio.h>
#define SIZE 100

struct board{
	int next[SIZE];
	int roll[SIZE];
	int Q[1000];
}B;
int f,r;

int main(){
	int n,m,i;
	scanf("%d %d",&n,&m);
	for(i=1;i<=100;i++){
		B.next[i]=i;
		B.roll[i]=-1;
	}
	for(i=0;i<n+m;i++){
		int p,q;
		scanf("%d %d",&p,&q);
		B.next[p]=q;
	}
	B.Q[r++]=1;
	B.roll[1]=0;
	while(f<r){
		int cur=B.Q[f++];
		for(i=1;i<7&&cur+i<=100;i++){
			int t=B.next[cur+i];
			if(B.roll[t]==-1||B.roll[t]>B.roll[cur]+1){
				B.roll[t]=B.roll[cur]+1;
				B.Q[r++]=t;
			}
		}
	}
	printf("%d",B.roll[100]);
}
