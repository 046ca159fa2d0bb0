T=int(input())
for tc in range(T):
    go=[]
    for i in range(107):
        go.append(i)
    L=int(input())
    for i in range(L):
        x=input().split()
        go[int(x[0])]=int(x[1])
    S=int(input())
    for i in range(S):
        x=input().split()
        go[int(x[0])]=int(x[1])

    #need[i] is rolls needed from i to 100
    need=[999]*107
    need[100]=0
    for rep in range(50):
        i=99
        while i>=1:
            a=need[go[i+1]]
            b=need[go[i+2]]
            c=need[go[i+3]]
            d=need[go[i+4]]
            e=need[go[i+4]]
            f=need[go[i+6]]
            m=min(a,b,c,d,e,f)+1
            if m<need[i]:
                need[i]=m
            i=i-1
    print(need[1])
