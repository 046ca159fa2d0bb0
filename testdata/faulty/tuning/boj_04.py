import sys
input = sys.stdin.readline

N, M = map(int, input().split())
move = [i for i in range(101)]
for _ in range(N + M):
    a, b = map(int, input().split())
    move[a] = b

pos = 1
answer = 0
while pos < 100:
    best = 0
    # 주사위 1~6 굴려보기
    for d in range(1, 7):
        if pos + d <= 100 and move[pos + d] > best:
            best = move[pos + d]
    pos = best
    answer += 1

print(answer)
