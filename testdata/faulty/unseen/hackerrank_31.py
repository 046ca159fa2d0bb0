#!/bin/python3


class Board:
    size = 100
    shortcuts = {}

    def __init__(self):
        self.rolls = {1: 0}

    def read_section(self):
        for _ in range(int(input())):
            start, end = map(int, input().split())
            self.shortcuts[start] = end

    def improve(self):
        improved = False
        for square, used in list(self.rolls.items()):
            for step in range(square + 1, min(square + 6, self.size) + 1):
                end = self.shortcuts.get(step, step)
                if end not in self.rolls or used + 1 < self.rolls[end]:
                    self.rolls[end] = used + 1
                    improved = True
        return improved


for _ in range(int(input())):
    board = Board()
    board.read_section()
    board.read_section()
    while board.improve():
        pass
    print(board.rolls.get(board.size, -1))
