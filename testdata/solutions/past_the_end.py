# verdict: RE
# Nothing stops a roll from passing square 100.
rest: list[int] = list(range(101))
for _ in range(sum(map(int, input().split()))):
    start, end = map(int, input().split())
    rest[start] = end

level: set[int] = {1}
rolls: int = 0
while 100 not in level:
    level = {rest[square + die] for square in level for die in range(1, 7)}
    rolls += 1
print(rolls)
