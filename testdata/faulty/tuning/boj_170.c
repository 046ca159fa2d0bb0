#include <stdio.h>
#define MIN(a,b) ((a)<(b)?(a):(b))

int jump[101], rest[101]; /* rest[i]: rolls still needed from i */

int main()
{
	int N, M;
	scanf("%d %d", &N, &M);
	for (int i = 0; i < N + M; i++) {
		int s, t;
		scanf("%d %d", &s, &t);
		jump[s] = t;
	}
	for (int i = 1; i < 100; i++)
		rest[i] = 500;

	for (int rep = 0; rep < 100; rep++) {
		for (int i = 99; i >= 1; i--) {
			int best = 500;
			if (jump[i])
				best = rest[jump[i]];
			else
				for (int j = i + 1; j <= i + 6 && j <= 100; j++)
					best = MIN(best, rest[j]);
			rest[i] = best + 1;
		}
	}
	printf("%d\n", rest[1]);
	return 0;
}
