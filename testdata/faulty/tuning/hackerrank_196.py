import random

random.seed(42)
GAMES = 2000

def play_game(board, limit):
    position = 1
    turns = 0
    while position != 100 and turns < limit:
        dice = random.randint(1, 6)
        turns += 1
        if position + dice <= 100:
            position = board[position + dice]
    return turns

t = int(input())
while t > 0:
    board = list(range(101))
    no_of_ladders = int(input())
    for i in range(no_of_ladders):
        s, e = map(int, input().split())
        board[s] = e
    no_of_snakes = int(input())
    for i in range(no_of_snakes):
        s, e = map(int, input().split())
        board[s] = e

    shortest = 200
    for game in range(GAMES):
        shortest = play_game(board, shortest)

    if shortest == 200:
        print(-1)
    else:
        print(shortest)
    t -= 1
