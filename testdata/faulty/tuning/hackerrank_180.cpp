#include <stdio.h>
#include <string.h>

int board[110], parent[110], que[110];
int front, rear;

void enqueue(int x) { que[rear++] = x; }
int dequeue() { return que[front++]; }

int pathLength(int v)
{
	if (parent[v] == v)
		return 0;
	return 1 + pathLength(parent[v]);
}

int main()
{
	int t, n, a, b, i;
	scanf("%d", &t);
	while (t--) {
		for (i = 0; i <= 100; i++)
			board[i] = i;
		scanf("%d", &n);
		for (i = 0; i < n; i++) {
			scanf("%d %d", &a, &b);
			board[a] = b;
		}
		scanf("%d", &n);
		for (i = 0; i < n; i++) {
			scanf("%d %d", &a, &b);
			board[a] = b;
		}
		memset(parent, -1, sizeof(parent));
		front = rear = 0;
		parent[0] = 0;
		enqueue(0);
		while (front < rear) {
			a = dequeue();
			for (i = 1; i <= 6 && a + i <= 100; i++) {
				b = board[a + i];
				if (parent[b] == -1) {
					parent[b] = a;
					enqueue(b);
				}
			}
		}
		if (parent[100] == -1)
			printf("-1");
		else
			printf("%d\n", pathLength(100));
	}
	return 0;
}
