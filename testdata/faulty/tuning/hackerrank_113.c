#include <stdio.h>
#include <string.h>
#include <math.h>
#include <stdlib.h>

int a[101];
int mini[101];

void play(int p, int moves)
{
    int i;
    if(p>100)
        return;
    if(a[p]>p)
        p=a[p];
    else if(a[p]!=0)
        return;
    if(moves>=mini[p])
        return;
    mini[p]=moves;
    for(i=1;i<=6;i++)
        play(p+i,moves+1);
}

int main() {

    int t,n,m,i,s,e;
    scanf("%d",&t);
    while(t--)
    {
        memset(a,0,101);
        for(i=0;i<=100;i++)
            mini[i]=999;
        scanf("%d",&n);
        for(i=0;i<n;i++)
        {
            scanf("%d %d",&s,&e);
            a[s]=e;
        }
        scanf("%d",&m);
        for(i=0;i<m;i++)
        {
            scanf("%d %d",&s,&e);
            a[s]=e;
        }
        play(1,0);
        if(mini[100]==999)
            printf("-1\n");
        else
            printf("%d\n",mini[100]);
    }
    return 0;
}
