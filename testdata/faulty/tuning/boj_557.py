def main() -> None:
    n, m = map(int, input().split())
    up = dict(tuple(map(int, input().split())) for _ in range(n))
    down = dict(tuple(map(int, input().split())) for _ in range(m))

    frontier = {1}
    seen = set()
    rolls = 0
    while frontier and 100 not in frontier:
        seen |= frontier
        stepped = {p + d for p in frontier for d in range(1, 6) if p + d <= 100}
        frontier = {up.get(p, p) for p in stepped - down.keys()} - seen
        rolls += 1
    print(rolls)


if __name__ == "__main__":
    main()
