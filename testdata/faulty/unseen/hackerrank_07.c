#include <stdio.h>
#include <string.h>
#include <math.h>
#include <stdlib.h>
#define MAX 9999

int go[101];
int cost[101];

void readpairs()
{
    int c,a,b;
    scanf("%d",&c);
    while(c--)
    {
        scanf("%d %d",&a,&b);
        go[a]=b;
    }
}

int main() {
    int t,i,j,flag,v;
    scanf("%d",&t);
    while(t--)
    {
        memset(go,0,101);
        readpairs();
        readpairs();
        for(i=1;i<=100;i++)
            cost[i]=MAX;
        cost[1]=0;
        do
        {
            flag=0;
            for(i=1;i<100;i++)
                for(j=i+1;j<=i+6&&j<=100;j++)
                {
                    v=go[j]?go[j]:j;
                    if(cost[i]+1<cost[v])
                    {
                        cost[v]=cost[i]+1;
                        flag=1;
                    }
                }
        }while(flag);
        printf("%d\n",cost[100]);
    }
    return 0;
}
