# Enter your code here. Read input from STDIN. Print output to STDOUT

def read_links(links={}):
    for kind in ("ladders", "snakes"):
        for _ in range(int(input())):
            a, b = input().replace(",", " ").split()
            links[int(a)] = int(b)
    return links

def flood(cell, moves, links, table):
    table[cell] = moves
    for face in (6, 5, 4, 3, 2, 1):
        target = links.get(cell + face, cell + face)
        if target > 100:
            continue
        if target not in table or table[target] > moves + 1:
            flood(target, moves + 1, links, table)

tests = int(input())
while tests:
    tests -= 1
    links = read_links()
    table = {}
    flood(1, 0, links, table)
    try:
        print(table[100])
    except KeyError:
        print(-1)
