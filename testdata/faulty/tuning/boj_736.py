사다리수, 뱀수 = map(int, input().split())
이동 = {}
for _ in range(사다리수 + 뱀수):
    출발, 도착 = map(int, input().split())
    이동[출발] = 도착

말들 = [1]
가본곳 = [1]
횟수 = 0

while 100 not in 가본곳:
    횟수 += 1
    새말 = []
    for 말 in 말들:
        for 눈 in [6, 5, 4, 3, 2, 1]:
            칸 = 말 + 눈
            if 칸 in 이동:
                칸 = 이동[칸]
            if 칸 < 101 and 칸 not in 가본곳:
                가본곳.append(칸)
                새말.append(칸)
        말들.remove(말)
    말들 = 말들 + 새말
    # print(횟수, 말들)

print(횟수)
