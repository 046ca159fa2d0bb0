#include <stdio.h>
#define MAX 101

typedef struct {
	int pos;
	int turn;
} Piece;

Piece q[MAX * 6];
int head, tail;
int move[MAX], seen[MAX];

int main() {
	int n, m;
	scanf("%d %d", &n, &m);
	for (int i = 0; i < n; i++) {
		int s, e;
		scanf("%d %d", &s, &e);
		move[s] = e;
	}

	q[tail++] = (Piece){ 1, 0 };
	seen[1] = 1;
	while (head != tail) {
		Piece p = q[head++];
		if (p.pos == 100) {
			printf("%d", p.turn);
			break;
		}
		for (int d = 1; d < 6; d++) {
			int t = p.pos + d;
			if (t >= MAX) continue;
			if (move[t]) t = move[t];
			if (seen[t]) continue;
			seen[t] = 1;
			q[tail++] = (Piece){ t, p.turn + 1 };
		}
	}
	return 0;
}
