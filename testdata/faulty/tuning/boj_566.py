import sys
data = [tuple(map(int, l.split())) for l in sys.stdin if l.strip()]
N, M = data[0]
came_from = {y: x for x, y in data[1:N+1]}
feet = [x for x, y in data[1:N+1]]
snakes = data[N+1:]

T = [0, 0] + [99] * 99

def fill():
    for k in range(2, 101):
        prev = [T[j] + 1 for j in range(max(1, k-6), k) if j not in feet]
        if k in came_from:
            prev.append(T[came_from[k]])
        T[k] = min(prev + [T[k]])

fill()
# 뱀 반영
for head, tail in snakes:
    T[tail] = min(T[tail], T[head])
fill()
print(T[-1])
