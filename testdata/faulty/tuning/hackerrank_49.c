#include <stdio.h>

#define BIG 9999

int go[110], a[110];

int main()
{
    int t,n,i,k,x,y;
    scanf("%d",&t);
    while(t--)
    {
        for(i=0;i<110;i++)
        {
            go[i]=i;
            a[i]=BIG;
        }
        scanf("%d",&n);
        for(i=0;i<n;i++)
        {
            scanf("%d %d",&x,&y);
            go[x]=y;
        }
        scanf("%d",&n);
        for(i=0;i<n;i++)
        {
            scanf("%d %d",&x,&y);
            go[x]=y;
        }
        a[1]=0;
        for(k=0;k<20;k++)
        {
            for(i=1;i<100;i++)
            {
                x=a[i]+1;
                if(x<a[go[i+1]]) a[go[i+1]]=x;
                if(x<a[go[i+2]]) a[go[i+2]]=x;
                if(x<a[go[i+3]]) a[go[i+3]]=x;
                if(x<a[go[i+4]]) a[go[i+4]]=x;
                if(x<a[go[i+5]]) a[go[i+4]]=x;
                if(x<a[go[i+6]]) a[go[i+6]]=x;
            }
        }
        if(a[100]==BIG)
            printf("-1\n");
        else
            printf("%d\n",a[100]);
    }
    return 0;
}
