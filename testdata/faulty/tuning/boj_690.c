#include<stdio.h>
int main(){
int g[120],d[120];
int n,m,i,x,y,t;
scanf("%d%d",&n,&m);
for(i=0;i<120;i++){g[i]=i;d[i]=500;}
for(i=0;i<n;i++){scanf("%d%d",&x,&y);g[x]=y;}
for(i=0;i<m;i++){scanf("%d%d",&x,&y);g[x]=y;}
d[1]=0;
for(t=0;t<50;t++){
    for(i=1;i<100;i++){
        x=d[i]+1;
        if(d[g[i+1]]>x) d[g[i+1]]=x;
        if(d[g[i+2]]>x) d[g[i+2]]=x;
        if(d[g[i+3]]>x) d[g[i+3]]=x;
        if(d[g[i+4]]>x) d[g[i+4]]=x;
        if(d[g[i+5]]>x) d[g[i+4]]=x;
        if(d[g[i+6]]>x) d[g[i+6]]=x;
    }
}
//for(i=1;i<=100;i++)printf("%d ",d[i]);
printf("%d",d[100]);
}
