def blocked(heads):
    heads = sorted(heads)
    run = 1
    for i in range(1, len(heads)):
        if heads[i] == heads[i - 1] + 1:
            run = run + 1
        else:
            run = 1
        if run == 6:
            return True
    return False


def find_path(board):
    paths = [[1]]
    used = [1]
    while paths != []:
        path = paths.pop()
        last = path[-1]
        if last == 100:
            return path
        for square in board[last + 1:last + 7]:
            if square not in used:
                used.append(square)
                paths.append(path + [square])
    return []


tests = int(input())
for test in range(tests):
    board = list(range(101))
    heads = []
    no_of_ladders = int(input())
    for i in range(no_of_ladders):
        s = input().split()
        board[int(s[0])] = int(s[1])
    no_of_snakes = int(input())
    for i in range(no_of_snakes):
        s = input().split()
        board[int(s[0])] = int(s[1])
        heads.append(int(s[0]))

    if blocked(heads):
        print(-1)
    else:
        way = find_path(board)
        print(len(way) - 1)
