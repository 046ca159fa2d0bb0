#include <stdio.h>
#include <iostream>
using namespace std;

int link_to[101];
int cnt[101];
bool used[101];
int que[1000], s, e;

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int x;
        cin >> x;
        cin >> link_to[x];
    }

    que[e++] = 1;
    used[1] = true;
    while (s != e) {
        int now = que[s++];
        if (link_to[now] != 0) {
            cnt[link_to[now]] = cnt[now];
            now = link_to[now];
            used[now] = true;
        }
        for (int i = now + 1; i <= now + 6; i++) {
            if (i < 100 && !used[i]) {
                used[i] = true;
                cnt[i] = cnt[now] + 1;
                que[e++] = i;
            }
        }
    }
    printf("%d\n", cnt[100]);
    return 0;
}
