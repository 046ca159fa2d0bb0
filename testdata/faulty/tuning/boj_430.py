import sys

data = list(map(int, sys.stdin.read().split()))
tp = dict(zip(data[2::2], data[3::2]))

# left[i] : i번 칸에서 도착까지 남은 횟수
left = [10 ** 6] * 101
left[100] = 0


def update(arr):
    for i in range(99, 0, -1):
        if i in tp:
            arr[i] = arr[tp[i]]
        else:
            arr[i] = min(arr[i], min(arr[i + 1:i + 7]) + 1)


while True:
    before = left
    update(left)
    if before == left:
        break

print(left[1])
