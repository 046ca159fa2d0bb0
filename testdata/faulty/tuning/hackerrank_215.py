# Markov chain: first step at which P(square 100) is positive
from fractions import Fraction

def read_block():
  k = int(input())
  return [[int(z) for z in input().split()] for _ in range(k)]

def transition(pairs):
  dest = {a: b for a, b in pairs}
  P = {}
  for i in range(1, 101):
    P[i] = [dest.get(i+k, i+k) if i+k <= 100 else i for k in range(1, 7)]
  return P

for case in range(int(input())):
  P = transition(read_block() + read_block())
  pi = {1: Fraction(1)}
  t = 0
  while pi and 100 not in pi:
    new = {}
    for i, p in pi.items():
      for j in P[i]:
        new[j] = new.get(j, 0) + p / 6
    pi = new
    t += 1
  print(t if 100 in pi else -1)
