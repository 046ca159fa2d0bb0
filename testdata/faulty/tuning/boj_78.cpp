#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

int warp[101];
int Time[101];
int seen[101];
int dx[6] = { 1,2,3,4,5,6 };

void BFS(int s)
{
	queue <int> qq;
	qq.push(s);
	seen[s] = 1;
	while (qq.size() != 0)
	{
		int a = qq.front(); qq.pop();
		for (int i = 0; i < 6; i++)
		{
			int b = a + dx[i];
			if (b >= 1 && b <= 100)
			{
				if (warp[b] == 0 && seen[b] == 0)
				{
					seen[b] = 1;
					Time[b] = Time[a] + 1;
					qq.push(b);
				}
				else if (warp[b] != 0 && seen[warp[b]] == 0)
				{
					seen[warp[b]] = 1;
					Time[b] = Time[a] + 1;
					qq.push(warp[b]);
				}
			}
		}
	}
}

int main()
{
	int L, S, p, q;
	//freopen("in.txt", "r", stdin);
	memset(warp, 0, sizeof(warp));
	scanf("%d %d", &L, &S);
	for (int i = 1; i <= L + S; i++)
	{
		scanf("%d %d", &p, &q);
		warp[p] = q;
	}
	BFS(1);
	printf("%d", Time[100]);
}
