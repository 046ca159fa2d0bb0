import math

n, m = map(int, input().split())
up = sorted(list(map(int, input().split())) for _ in range(n))
down = [list(map(int, input().split())) for _ in range(m)]

def walk(a, b):
  return math.ceil((b - a) / 6)

def find(pos):
  # 그냥 걸어가는 경우
  result = walk(pos, 100)
  # 사다리를 타는 경우
  for bottom, top in up:
    if bottom > pos:
      result = min(result, walk(pos, bottom) + find(top))
  return result

print(find(1))
