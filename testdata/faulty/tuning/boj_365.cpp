#include <stdio.h>
#include <algorithm>
using namespace std;

int jump[107], type[107]; // 1 사다리 2 뱀
int D[107];

int main(){
    int n,m,i,j,p,q;
    scanf("%d %d",&n,&m);
    for(i=1;i<=n;i++){ scanf("%d %d",&p,&q); jump[p]=q; type[p]=1; }
    for(i=1;i<=m;i++){ scanf("%d %d",&p,&q); jump[p]=q; type[p]=2; }
    for(i=2;i<107;i++) D[i]=1234;
    //for(i=2;i<=100;i++) D[i]=(i+4)/6;

    for(i=1;i<100;i++){
        if(D[i]==1234) continue;
        for(j=i+1;j<=i+6;j++){
            if(type[j]==1){
                D[jump[j]]=D[i]+1;
            }
            else if(type[j]==2){
                if(D[jump[j]]>D[i]+1) D[jump[j]]=D[i]+1;
            }
            else{
                D[j]=min(D[j],D[i]+1);
            }
        }
    }
    printf("%d\n",D[100]);
}
