# Enter your code here. Read input from STDIN. Print output to STDOUT
BIG = 10000

def targets(sq, jump):
    if sq in jump:
        return [jump[sq]]
    return list(range(sq + 1, min(sq + 6, 100) + 1))

for case in range(int(input())):
    jump = {}
    for part in ("ladders", "snakes"):
        for i in range(int(input())):
            # a, b = map(int, input().split(','))
            a, b = map(int, input().split())
            jump[a] = b

    moves = {sq: BIG for sq in range(1, 101)}
    moves[1] = 0
    changed = True
    while changed:
        changed = False
        for sq in range(1, 100):
            for t in targets(sq, jump):
                if moves[sq] + 1 < moves[t]:
                    moves[t] = moves[sq] + 1
                    changed = True
    print(moves[100])
