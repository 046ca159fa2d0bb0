#include <stdio.h>
#include <string.h>
#include <math.h>
#include <stdlib.h>

#define BIG 999

int main() {
    int t,l,s,i,j,p,a,b,small;
    int cell[101],need[101];
    //int flag=0;
    scanf("%d",&t);
    while(t>0)
    {
        for(i=1;i<=100;i++){ cell[i]=i; need[i]=BIG; }
        scanf("%d",&l);
        for(i=0;i<l;i++){ scanf("%d %d",&a,&b); cell[a]=b; }
        scanf("%d",&s);
        for(i=0;i<s;i++){ scanf("%d %d",&a,&b); cell[a]=b; }
        need[100]=0;
        for(p=0;p<100;p++)
        {
            for(i=99;i>=1;i--)
            {
                small=BIG;
                for(j=1;j<=6;j++)
                {
                    if(i+j<=100 && need[cell[i+j]]<small)
                    small=need[cell[i+j]];
                }
                need[i]=small+1;
            }
        }
        if(need[1]==BIG)
        printf("-1\n");
        else
        printf("%d\n",need[1]);
        t--;
    }
    return 0;
}
