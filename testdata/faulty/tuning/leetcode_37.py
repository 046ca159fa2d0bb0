from collections import defaultdict

class Solution:
    def build_graph(self, board):
        size = len(board)
        shortcuts = {}
        number = 0
        columns = list(range(size))
        for row in board:
            for col in columns:
                number += 1
                if row[col] != -1:
                    shortcuts[number] = row[col]
            columns.reverse()

        graph = defaultdict(set)
        for node in range(1, number):
            for die in range(1, 6):
                if node + die <= number:
                    graph[node].add(shortcuts.get(node + die, node + die))
        return graph, number

    def snakesAndLadders(self, board: list[list[int]]) -> int:
        graph, goal = self.build_graph(board)
        seen, current, depth = {1}, {1}, 0
        while current:
            if goal in current:
                return depth
            current = {nei for node in current for nei in graph[node]} - seen
            seen |= current
            depth += 1
        return -1
