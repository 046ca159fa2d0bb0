#include <iostream>
#include <stack>
#include <vector>
#define endl "\n"
using namespace std;

struct info { int kan; int turn; };
vector<int> MAP(101, -1);
bool Visit[101];
int Answer = 2e9;

void Input()
{
	int A, B; cin >> A >> B;
	for (int i = 0; i < A + B; i++)
	{
		int s, e; cin >> s >> e;
		MAP[s] = e;
	}
}

void Play()
{
	stack<info> S;
	S.push({ 1, 0 });
	Visit[1] = true;
	while (S.empty() == false)
	{
		info T = S.top(); S.pop();
		if (T.kan == 100)
		{
			if (T.turn < Answer) Answer = T.turn;
			continue;
		}
		for (int nun = 1; nun <= 6; nun++)
		{
			int nk = T.kan + nun;
			if (nk > 100) continue; // 판 밖
			if (MAP[nk] != -1) nk = MAP[nk];
			if (Visit[nk] == true) continue;
			Visit[nk] = true;
			S.push({ nk, T.turn + 1 });
		}
	}
}

int main(void)
{
	Input();
	Play();
	cout << Answer << endl;
	return 0;
}
