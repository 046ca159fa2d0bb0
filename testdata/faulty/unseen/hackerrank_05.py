import random

random.seed(42)
GAMES = 3000

def one_game(board, cutoff):
    place = 1
    throws = 0
    while place != 100 and throws < cutoff:
        d = random.randint(1, 6)
        throws = throws + 1
        if place + d <= 100:
            place = board[place + d]
    return throws

T = int(input())
for case in range(T):
    board = list(range(101))
    for i in range(int(input())):
        a, b = input().split()
        board[int(a)] = int(b)
    for i in range(int(input())):
        a, b = input().split()
        board[int(a)] = int(b)

    least = 200
    for g in range(GAMES):
        least = min(least, one_game(board, least))
    #print(board)
    if least == 200:
        print(-1)
    else:
        print(least)
