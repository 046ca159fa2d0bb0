#include <stdio.h>
#include <stdlib.h>

typedef struct node {
	int data;
	struct node* link;
} Node;

Node* front = NULL, * rear = NULL;
int game[101];
int visit[101];

void enqueue(int x) {
	Node* p = (Node*)malloc(sizeof(Node));
	p->data = x;
	p->link = NULL;
	if (front == NULL) front = p;
	else rear->link = p;
	rear = p;
}

int dequeue() {
	Node* p = front;
	int x = p->data;
	front = p->link;
	free(p);
	return x;
}

int main(void) {
	int N, M, i, x, y;
	scanf("%d%d", &N, &M);
	for (i = 0; i < N + M; i++) {
		scanf("%d%d", &x, &y);
		game[x] = y;
	}
	enqueue(1);
	visit[1] = 1;
	while (front != NULL && visit[100] == 0) {
		x = dequeue();
		for (i = 1; i <= 6; i++) {
			y = x + i;
			if (y > 100 || visit[y]) continue;
			if (game[y]) y = game[y];
			visit[y] = visit[x] + 1;
			enqueue(y);
		}
	}
	printf("%d\n", visit[100] - 1);
	return 0;
}
