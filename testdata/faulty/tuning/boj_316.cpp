#include <bits/stdc++.h>
using namespace std;

int n, m, a, b, nx;
int mv[110], best[110];

void go(int x, int c){
    if(best[x] <= c) return;
    best[x] = c;
    if(x == 100) return;
    for(nx = x + 1; nx <= x + 6; nx++){
        if(nx > 100) break;
        if(mv[nx]) go(mv[nx], c + 1);
        else go(nx, c + 1);
    }
}

int main(){
    cin >> n >> m;
    while(n--){
        cin >> a >> b;
        mv[a] = b;
    }
    while(m--){
        cin >> a >> b;
        mv[a] = b;
    }
    fill(best, best + 110, 1e9);
    go(1, 0);
    cout << best[100];
}
