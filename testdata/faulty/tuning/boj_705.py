def solution(n, m, info):
    table = [0, 0] + [999] * 99
    landing = {e: s for s, e in info}
    leaving = {s for s, e in info}

    while True:
        before = table[100]
        for i in range(2, 101):
            if i in landing and landing[i] < i:
                table[i] = table[landing[i]]
                continue
            prev = [table[j] + 1 for j in range(max(1, i - 6), i) if j not in leaving]
            if i in landing:
                prev.append(table[landing[i]])
            table[i] = min(prev + [table[i]])
        if table[100] == before:
            return table[100]


if __name__ == "__main__":
    n, m = map(int, input().split())
    info = [tuple(map(int, input().split())) for _ in range(n + m)]
    print(solution(n, m, info))
