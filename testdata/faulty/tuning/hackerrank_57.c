#include <stdio.h>
#include <string.h>

#define MAX 1000

int main()
{
    int t,n,m,i,j,x,y;
    int lad[101],snk[101],tab[101];
    scanf("%d",&t);
    while(t>0)
    {
        memset(lad,0,sizeof(lad));
        memset(snk,0,sizeof(snk));
        scanf("%d",&n);
        for(i=0;i<n;i++)
        {
            scanf("%d %d",&x,&y);
            lad[x]=y;
        }
        scanf("%d",&m);
        for(i=0;i<m;i++)
        {
            scanf("%d %d",&x,&y);
            snk[x]=y;
        }
        for(i=0;i<=100;i++)
            tab[i]=MAX;
        tab[1]=0;
        for(i=2;i<=100;i++)
        {
            int low=MAX;
            if(snk[i]!=0)
                continue;
            for(j=i-6;j<i;j++)
            {
                if(j>=1 && tab[j]+1<low)
                    low=tab[j]+1;
            }
            x=lad[i]?lad[i]:i;
            if(low<tab[x])
                tab[x]=low;
        }
        if(tab[100]==MAX)
            printf("-1\n");
        else
            printf("%d\n",tab[100]);
        t--;
    }
    return 0;
}
