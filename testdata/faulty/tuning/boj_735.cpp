#include <iostream>
#include <vector>
using namespace std;

vector<pair<int,int>> v;
vector<int> best(101, 100);

void play(int now, int cnt){
    for(int i=0; i<v.size(); i++){
        if(v[i].first == now){
            now = v[i].second;
            break;
        }
    }
    if(best[now] <= cnt) return;
    best[now] = cnt;

    for(int dice=1; dice<7; dice++){
        if(now + dice <= 100)
            play(now + dice, ++cnt);
    }
}

int main(int argc, const char * argv[]) {
    // insert code here...
    int n, m;
    cin>>n>>m;
    v.resize(n+m);
    for(auto &p : v) cin>>p.first>>p.second;
    play(1, 0);
    cout<<best[100]<<'\n';
    return 0;
}
