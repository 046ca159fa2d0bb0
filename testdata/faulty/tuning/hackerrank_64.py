# Enter your code here. Read input from STDIN. Print output to STDOUT
t=int(input())
board=list(range(101))
while t>0:
  t=t-1
  n=int(input())
  for i in range(n):
    x=input().split()
    board[int(x[0])]=int(x[1])
  m=int(input())
  for i in range(m):
    x=input().split()
    board[int(x[0])]=int(x[1])
  places={1}
  ans=-1
  for turn in range(1,101):
    #all the places i can be after this turn
    new=set()
    for p in places:
      for dice in range(1,6):
        if p+dice<=100:
          new.add(board[p+dice])
    if 100 in new:
      ans=turn
      break
    places=new
  print(ans)
