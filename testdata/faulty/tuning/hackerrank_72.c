#include <stdio.h>
#include <string.h>

int main()
{
	int T, n, a, b, i, k, changed;
	int link[101], moves[101];

	scanf("%d", &T);
	while (T--)
	{
		memset(link, 0, sizeof(link));
		for (k = 0; k < 2; k++)
		{
			scanf("%d", &n);
			for (i = 0; i < n; i++)
			{
				scanf("%d %d", &a, &b);
				link[a] = b;
			}
		}
		for (i = 0; i <= 100; i++)
			moves[i] = 1000;
		moves[1] = 0;

		/* keep relaxing until the table settles */
		do
		{
			for (i = 1; i < 100; i++)
			{
				changed = 0;
				for (k = i + 1; k <= i + 6 && k <= 100; k++)
				{
					b = link[k] ? link[k] : k;
					if (moves[i] + 1 < moves[b])
					{
						moves[b] = moves[i] + 1;
						changed = 1;
					}
				}
			}
		} while (changed);

		if (moves[100] == 1000)
			printf("-1\n");
		else
			printf("%d\n", moves[100]);
	}
	return 0;
}
