#include <cmath>
#include <cstdio>
#include <vector>
#include <list>
#include <iostream>
#include <algorithm>
using namespace std;

struct entry { int v; int dist; };

int getMinDiceThrows(const vector<int>& mv, int N)
{
    vector<char> marked(N, 0);
    list<entry> l;
    marked[0] = 1;
    l.push_back(entry{0, 0});
    while(!l.empty())
    {
        entry e = l.front();
        l.pop_front();
        if(e.v == N-1)
            return e.dist;
        for(int j=e.v+1; j<=e.v+6 && j<N; ++j)
        {
            int w = (mv[j] != -1) ? mv[j] : j;
            if(!marked[w])
            {
                marked[w] = 1;
                l.push_back(entry{w, e.dist+1});
            }
        }
    }
    return -1;
}

int main() {
    int T;
    cin>>T;
    while(T--)
    {
        vector<int> mv(100, -1);
        for(int kind=0; kind<2; kind++) // ladders, then snakes
        {
            int k,a,b;
            cin>>k;
            for(int i=0; i<k; i++)
            {
                cin>>a>>b;
                mv[a] = b;
            }
        }
        cout<<getMinDiceThrows(mv, 100)<<endl;
    }
    return 0;
}
