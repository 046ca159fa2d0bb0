a, b = map(int, input().split())
move = {}
for _ in range(a):
    p, q = map(int, input().split())
    move[p] = q
for _ in range(b):
    p, q = map(int, input().split())
    move[q] = p

# 매 턴마다 서 있을 수 있는 칸들
cur = {1}
turn = 0
while 100 not in cur:
    nxt = set()
    for c in cur:
        for d in range(1, 6):
            if c + d <= 100:
                nxt.add(move.get(c + d, c + d))
    cur = nxt
    turn += 1
print(turn)
