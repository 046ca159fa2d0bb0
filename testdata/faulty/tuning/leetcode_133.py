class Solution:
  def snakesAndLadders(self, board):
    flat = [0] + [x for i, row in enumerate(reversed(board)) for x in row[::(-1) ** i]]
    last = len(flat) - 1

    def land(s, trail=()):
      if flat[s] < 0 or s in trail: return s
      return land(flat[s], (*trail, s))

    front, seen, moves = {1}, {1}, 0
    while front := {land(t) for s in front for t in range(s + 1, s + 7) if t <= last} - seen:
      moves += 1; seen.update(front)
      if last in front: return moves
    return -1
