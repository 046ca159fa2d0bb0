#include<iostream>
using namespace std;
int n,m,a,b;
int nxt[101],dp[101];
int main(){
    cin>>n>>m;
    for(int i=0;i<n+m;i++){
        cin>>a>>b;
        nxt[a]=b;
    }
    for(int i=2;i<=100;i++) dp[i]=500;
    for(int i=2;i<=100;i++){
        for(int j=i-7;j<i;j++){
            if(j<1||nxt[j]) continue;
            if(dp[j]+1<dp[i]) dp[i]=dp[j]+1;
        }
        if(nxt[i]>i){
            dp[nxt[i]]=dp[i];
        }
        else if(nxt[i]&&dp[i]<=dp[nxt[i]]){
            dp[nxt[i]]=dp[i];
            i=nxt[i];
        }
    }
    cout<<dp[100];
}
