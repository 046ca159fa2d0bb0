def main():
    n, m = [int(t) for t in input().split()]
    board = {i: i for i in range(1, 101)}
    for _ in range(n + m):
        start, end = [int(t) for t in input().split()]
        board[start] = end

    player = 1
    throws = 0
    while player != 100:
        options = [board[player + k] for k in range(1, 7) if player + k in board]
        player = max(options)
        throws += 1
    print(throws)


if __name__ == "__main__":
    main()
