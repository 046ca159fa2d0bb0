a = input().split()
L = {}
for i in range(int(a[0]) + int(a[1])):
    b = input().split()
    L[int(b[0])] = int(b[1])

memo = {}

def f(x):
    if x in L:
        return f(L[x])
    if x > 94:
        return 1
    if x in memo:
        return memo[x]
    r = min(f(x+1), f(x+2), f(x+3), f(x+4), f(x+5), f(x+6)) + 1
    memo[x] = r
    return r

print(f(1))
