# 16928 뱀과 사다리 게임
# 골드5
a, b = map(int, input().split())
start = []
end = []
for i in range(a + b):
    s, e = map(int, input().split())
    start.append(s)
    end.append(e)

위치 = 1
횟수 = 0
while 위치 != 100:
    후보 = []
    for 눈 in range(1, 7):
        칸 = 위치 + 눈
        if 칸 in start:
            후보.append(end[start.index(칸)])
        elif 칸 <= 100:
            후보.append(칸)
    위치 = max(후보)
    횟수 += 1

print(횟수)
