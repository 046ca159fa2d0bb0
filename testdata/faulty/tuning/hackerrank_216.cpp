#include <bits/stdc++.h>
using namespace std;

struct queueEntry
{
    int v;     // vertex number
    int dist;  // distance from source
};

queue<queueEntry> q;

int getMinDiceThrows(int moves[])
{
    bool vis[101] = {false};
    q.push({1, 0});
    while(!q.empty())
    {
        queueEntry qe = q.front();
        q.pop();
        if(qe.v == 100)
            return qe.dist;
        for(int j = qe.v+1; j <= qe.v+6 && j <= 100; ++j)
        {
            if(vis[j]) continue;
            vis[j] = true;
            q.push({moves[j] != -1 ? moves[j] : j, qe.dist+1});
        }
    }
    return -1;
}

int main()
{
    int t;
    cin>>t;
    for(int z=0;z<t;z++)
    {
        int moves[101];
        for(int i=0;i<=100;i++) moves[i]=-1;
        for(int part=0;part<2;part++)
        {
            int n,a,b;
            cin>>n;
            for(int i=0;i<n;i++){ cin>>a>>b; moves[a]=b; }
        }
        int res = getMinDiceThrows(moves);
        if(res == -1) cout<<"-1"<<endl;
        else cout<<res;
    }
}
