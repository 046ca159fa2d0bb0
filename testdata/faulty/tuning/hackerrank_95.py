def search(layer, seen, board, depth):
    if 100 in layer:
        return depth
    if len(layer) == 0:
        return 0
    following = []
    for sq in layer:
        for dest in board[sq + 1:sq + 7]:
            if dest not in seen:
                seen.append(dest)
                following.append(dest)
    search(following, seen, board, depth + 1)


tests = int(input())
while tests > 0:
    board = [i for i in range(101)]
    for kind in ["ladders", "snakes"]:
        for j in range(int(input())):
            pair = input().split()
            board[int(pair[0])] = int(pair[1])
    print(search([1], [1], board, 0))
    tests -= 1
