from sys import stdin
from collections import deque


class Game:
    def __init__(self, jumps: dict):
        self.jumps = jumps
        self.done = set()

    def run(self) -> int:
        todo = deque()
        todo.append({"pos": 1, "turn": 0})
        while todo:
            state = todo.popleft()
            pos, turn = state["pos"], state["turn"]
            if pos in self.done:
                continue
            self.done.add(pos)
            if pos == 100:
                return turn
            # 뱀, 사다리는 주사위를 안 굴리니까 맨 앞에 넣는다
            if pos in self.jumps:
                todo.appendleft({"pos": self.jumps[pos], "turn": turn})
            for step in range(1, 7):
                if pos + step <= 100:
                    todo.append({"pos": pos + step, "turn": turn + 1})


if __name__ == "__main__":
    n, m = map(int, stdin.readline().split())
    pairs = [tuple(map(int, stdin.readline().split())) for _ in range(n + m)]
    print(Game(dict(pairs)).run())
