I=lambda:map(int,input().split())
J=[[*I()]for _ in range(sum(I()))]
s=2;r=0
while not s>>100&1:
 s=s<<1|s<<2|s<<3|s<<4|s<<5|s<<6
 s&=(1<<101)-1
 for a,b in J:
  if s>>a&1:s^=1<<a|1<<b
 r+=1
print(r)
