import sys

nums = [int(w) for w in sys.stdin.read().split()]
T = nums.pop(0)
inf = float('inf')

while T:
    T -= 1
    tablero = [0] * 101
    for tipo in ('escaleras', 'serpientes'):
        for _ in range(nums.pop(0)):
            ini = nums.pop(0)
            fin = nums.pop(0)
            tablero[ini] = fin

    tiros = [inf] * 101
    tiros[100] = 0
    antes = None
    while antes != tiros:
        antes = tiros
        for c in range(99, 0, -1):
            if tablero[c]:
                tiros[c] = tiros[tablero[c]] + 1
            else:
                tiros[c] = min(tiros[c + 1:c + 7]) + 1
        #print(tiros)

    if tiros[1] == inf:
        print(-1)
    else:
        print(tiros[1])
