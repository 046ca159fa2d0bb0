#include<iostream>
using namespace std;
int arr[120];
bool can[102][120];
int main()
{
	int a, b, c, d;
	cin >> a >> b;
	for (int i = 1; i < 120; i++) arr[i] = i;
	for (int i = 0; i < a; i++) { cin >> c >> d; arr[c] = d; }
	for (int i = 0; i < b; i++) { cin >> c >> d; arr[c] = d; }
	can[0][1] = true;
	//can[t][i] t번 던져서 i에 있을수있나
	for (int t = 0; t <= 100; t++)
	{
		if (can[t][100] == true)
		{
			cout << t;
			break;
		}
		for (int i = 1; i < 100; i++)
		{
			if (can[t][i] == false) continue;
			if (i + 1 <= 100) can[t + 1][arr[i + 1]] = true;
			if (i + 2 <= 100) can[t + 1][arr[i + 2]] = true;
			if (i + 3 <= 100) can[t + 1][arr[i + 3]] = true;
			if (i + 4 <= 100) can[t + 1][arr[i + 4]] = true;
			if (i + 5 <= 100) can[t + 1][arr[i + 4]] = true;
			if (i + 6 <= 100) can[t + 1][arr[i + 6]] = true;
		}
	}
}
