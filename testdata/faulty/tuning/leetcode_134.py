import heapq
import itertools


class Solution(object):
	def snakesAndLadders(self, board):
		"""
		:type board: List[List[int]]
		:rtype: int
		"""
		rows = (r if i % 2 == 0 else r[::-1] for i, r in enumerate(board[::-1]))
		self.line = [*itertools.chain(*rows)]
		self.cost = [0] + [10 ** 9] * (len(self.line) - 1)
		self.heap = [(0, 0)]
		while self.heap:
			self.expand(*heapq.heappop(self.heap))
		return self.cost[-1]

	def expand(self, d, at):
		for to in range(at + 1, at + 7):
			try:
				if self.line[to] > 0:
					to = self.line[to]
				if d + 1 < self.cost[to]:
					self.cost[to] = d + 1
					heapq.heappush(self.heap, (d + 1, to))
			except IndexError:
				continue
