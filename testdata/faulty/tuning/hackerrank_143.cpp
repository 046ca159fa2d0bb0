#include <cmath>
#include <cstdio>
#include <vector>
#include <iostream>
#include <algorithm>
using namespace std;

#define BIG 9999
int w[105][105];

void show(int k){
    for(int i=1;i<=k;i++){
        for(int j=1;j<=k;j++) cout<<w[i][j]<<" ";
        cout<<endl;
    }
}

int main() {
    /* Enter your code here. Read input from STDIN. Print output to STDOUT */
    int tc;
    cin>>tc;
    while(tc--){
        for(int i=1;i<=100;i++)
            for(int j=1;j<=100;j++){
                if(i==j) w[i][j]=0;
                else if(j>i && j-i<=6) w[i][j]=1;
                else w[i][j]=BIG;
            }
        int lad,snk,p,q;
        cin>>lad;
        while(lad--){
            cin>>p>>q;
            w[p][q]=0;
        }
        cin>>snk;
        while(snk--){
            cin>>p>>q;
            w[p][q]=0;
        }
        // floyd warshall, only 100 nodes
        for(int k=1;k<=100;k++)
            for(int i=1;i<=100;i++)
                for(int j=1;j<=100;j++)
                    w[i][j]=min(w[i][j],w[i][k]+w[k][j]);
        //show(15);
        if(w[1][100]>=BIG) cout<<-1<<endl;
        else cout<<w[1][100]<<endl;
    }
    return 0;
}
