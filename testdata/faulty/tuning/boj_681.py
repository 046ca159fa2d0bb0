import sys

nums = list(map(int, sys.stdin.read().split()))
n, m = nums[0], nums[1]
table = dict(zip(nums[2::2], nums[3::2]))


def roll(position: int) -> list:
    result = []
    for eye in range(1, 7):
        target = position + eye
        if target <= 100:
            result.append(table.get(target, target))
    return result


players = [1]
used = {1}
answer = 0
while players and 100 not in players:
    answer += 1
    temp = set()
    for p in players:
        temp.update(roll(p))
    players = sorted(temp - used, reverse=True)[:5]
    used.update(players)

print(answer)
