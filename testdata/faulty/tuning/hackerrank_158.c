#include <stdio.h>
#include <string.h>
#include <math.h>
#include <stdlib.h>

int sl[101],d[101],done[101];

int minvertex()
{
    int i,p=0,mn=999;
    for(i=1;i<=100;i++)
        if(!done[i]&&d[i]<mn){mn=d[i];p=i;}
    return p;
}

int main() {
    int t,n,m,a,b,i,u;
    scanf("%d",&t);
    while(t--)
    {
        for(i=0;i<=100;i++){sl[i]=i;d[i]=999;}
        memset(done,0,101);
        scanf("%d",&n);
        for(i=0;i<n;i++){scanf("%d %d",&a,&b);sl[a]=b;}
        scanf("%d",&m);
        for(i=0;i<m;i++){scanf("%d %d",&a,&b);sl[a]=b;}
        d[1]=0;
        while((u=minvertex())!=0)
        {
            done[u]=1;
            //printf("u=%d d=%d\n",u,d[u]);
            for(i=u+1;i<=u+6&&i<=100;i++)
                if(d[sl[i]]>d[u]+1)
                    d[sl[i]]=d[u]+1;
        }
        printf("%d\n",d[100]);
    }
    return 0;
}
