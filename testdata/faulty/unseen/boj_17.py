def main():
    n, m = map(int, input().split())
    dest = list(range(101))
    for _ in range(n + m):
        x, y = map(int, input().split())
        dest[x] = y

    d = [float('inf')] * 101
    d[1] = 0

    changed = True
    while changed:
        for cur in range(1, 100):
            changed = False
            for nxt in dest[cur + 1:cur + 7]:
                if d[cur] + 1 < d[nxt]:
                    d[nxt] = d[cur] + 1
                    changed = True
    print(d[100])


if __name__ == "__main__":
    main()
