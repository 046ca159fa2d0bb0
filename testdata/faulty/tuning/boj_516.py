import sys
def main():
    n,m,*r=map(int,sys.stdin.read().split())
    J=list(zip(r[::2],r[1::2]))
    FULL=(1<<101)-1
    # dbg=lambda s:print([i for i in range(101) if s>>i&1])
    s=2;t=0
    while not s>>100&1:
        s=(s<<1|s<<2|s<<3|s<<4|s<<5|s<<6)&FULL
        for a,b in J:
            if s>>a&1:
                s^=1<<a|1<<b
        t+=1
    print(t)
main()
