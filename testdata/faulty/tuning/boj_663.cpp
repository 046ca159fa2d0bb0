#include <cstdio>
#include <bitset>
#include <vector>
using namespace std;
using Mat = vector<bitset<101>>;

Mat mul(const Mat& a, const Mat& b) {
    Mat c(101);
    for (int i = 1; i <= 100; ++i)
        for (int k = 1; k <= 100; ++k)
            if (a[i][k]) c[i] |= b[k];
    return c;
}

int f[101];

int main() {
    int n, m;
    scanf("%d%d", &n, &m);
    for (int i = 0, a, b; i < n + m; ++i) {
        scanf("%d%d", &a, &b);
        f[a] = b;
    }
    Mat A(101);
    for (int i = 1; i < 100; ++i)
        for (int j = i + 1; j <= i + 6 && j < 100; ++j)
            A[i][f[j] ? f[j] : j] = 1;

    Mat P = A;
    int k = 0;
    while (k < 100 && !P[1][100]) {
        P = mul(P, A);
        ++k;
    }
    printf("%d\n", k);
}
