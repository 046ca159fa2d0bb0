def readPairs(board):
    howMany = int(input())
    while howMany > 0:
        s, e = [int(z) for z in input().split()]
        board[s-1] = e
        howMany -= 1

def minRolls(board):
    # left[i] -> rolls still needed when standing on i
    left = [500]*100
    left[99] = 0
    for i in range(98, -1, -1):
        for j in range(i+1, i+7):
            if j > 99:
                break
            if board[j] == -1:
                k = j
            elif board[j] > 99:
                k = 99
            else:
                k = board[j]
            if left[k] + 1 < left[i]:
                left[i] = left[k] + 1
    if left[0] >= 500:
        return -1
    else:
        return left[0]

T = int(input())
answers = []
for tc in range(T):
    board = [-1]*100
    readPairs(board)
    readPairs(board)
    answers.append(minRolls(board))
for a in answers:
    print(a)
