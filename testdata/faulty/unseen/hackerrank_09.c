#include <stdio.h>
#include <string.h>
#include <math.h>
#include <stdlib.h>

int sl[101];
int mark[101];

int main() {
    int t,n,a,b,i,j,w;
    scanf("%d",&t);
    while(t--)
    {
        memset(sl,0,101);
        for(i=0;i<=100;i++)
        mark[i]=-1;
        scanf("%d",&n);
        for(i=0;i<n;i++){
            scanf("%d %d",&a,&b);
            sl[a]=b;}
        scanf("%d",&n);
        for(i=0;i<n;i++){
            scanf("%d %d",&a,&b);
            sl[a]=b;}
        mark[1]=0;
        w=0;
        while(mark[100]==-1)
        {
            for(i=1;i<100;i++)
            {
                if(mark[i]!=w) continue;
                for(j=i+1;j<=i+6&&j<=100;j++)
                {
                    a=sl[j]?sl[j]:j;
                    if(mark[a]==-1)
                    mark[a]=w+1;
                }
            }
            w++;
        }
        printf("%d\n",mark[100]);
    }
    return 0;
}
