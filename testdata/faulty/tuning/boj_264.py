N,M=map(int,input().split())
up=dict(map(int,input().split()) for _ in range(N))
down=dict(map(int,input().split()) for _ in range(M))
cur={1}
turn=0
while 100 not in cur:
    turn+=1
    new={p+d for p in cur for d in range(1,7) if p+d<=100}
    # 이동 처리
    new|={up[p] for p in new if p in up}
    new|={down[p] for p in new if p in down}
    cur=new-set(up.keys())-set(down.values())
print(turn)
