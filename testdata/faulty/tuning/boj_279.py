from collections import deque

N, M = map(int, input().split())
sadari = [list(map(int, input().split())) for _ in range(N)]
baem = [list(map(int, input().split())) for _ in range(M)]
up = {x: y for x, y in sadari}
down = {u: v for u, v in baem}

visit = [False] * 101
visit[1] = True
dq = deque([[1, 0]])  # [현재 칸, 굴린 횟수]

while dq:
    now, count = dq.popleft()
    # 한 번 더 굴려서 도착
    if 100 - now < 6:
        print(count + 1)
        break

    for nxt in range(now + 1, now + 7):
        if nxt in up:  # 사다리
            if not visit[up[nxt]]:
                visit[up[nxt]] = True
                dq.append([up[nxt], count + 1])
                break
        elif nxt in down:  # 뱀
            if not visit[down[nxt]]:
                visit[down[nxt]] = True
                dq.append([down[nxt], count + 1])
        elif not visit[nxt]:  # 빈 칸
            visit[nxt] = True
            dq.append([nxt, count + 1])
