#include <cstdio>
#include <bitset>
using namespace std;
int n,m,s[30],e[30],r;
bitset<101> b,t;
int main(){
	scanf("%d%d",&n,&m);
	for(int i=0;i<n+m;i++)scanf("%d%d",s+i,e+i);
	b[1]=1;
	while(!b[100]){
		t.reset();
		for(int i=1;i<7;i++)t|=b<<i;
		for(int i=0;i<n+m;i++){
			t[e[i]]=t[s[i]];
			t[s[i]]=0;
		}
		b=t;
		r++;
	}
	printf("%d",r);
}
