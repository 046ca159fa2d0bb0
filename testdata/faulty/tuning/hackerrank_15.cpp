#include <cmath>
#include <cstdio>
#include <vector>
#include <list>
#include <iostream>
#include <algorithm>
using namespace std;

int main() {
    /* Enter your code here. Read input from STDIN. Print output to STDOUT */
    int tc; cin>>tc;
    for(int z=0;z<tc;z++){
        int nl,ns,l1[50],l2[50],s1[50],s2[50];
        cin>>nl;
        for(int i=0;i<nl;i++) cin>>l1[i]>>l2[i];
        cin>>ns;
        for(int i=0;i<ns;i++) cin>>s1[i]>>s2[i];
        int level[101],colour[101],parent[101];
        for(int i=0;i<101;i++){ level[i]=-1; colour[i]=0; parent[i]=0; }
        list<int> open;
        open.push_back(1); level[1]=0; colour[1]=1;
        while(!open.empty()){
            int u=open.front(); open.pop_front();
            for(int v=u+1;v<=u+6 && v<=100;v++){
                if(colour[v]==0){
                    colour[v]=1;
                    int dest=v;
                    for(int i=0;i<nl;i++) if(l1[i]==v) dest=l2[i];
                    for(int i=0;i<ns;i++) if(s1[i]==v) dest=s2[i];
                    level[dest]=level[u]+1;
                    parent[dest]=u;
                    open.push_back(dest);
                }
            }
        }
        //for(int x=100;x>1;x=parent[x]) cout<<x<<" ";
        if(level[100]==-1) cout<<"-1"<<endl;
        else cout<<level[100]<<endl;
    }
    return 0;
}
