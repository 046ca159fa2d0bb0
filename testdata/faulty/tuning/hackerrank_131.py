from queue import Queue

class Entry:
    def __init__(self, square, moves):
        self.square = square
        self.moves = moves

class Game:
    def __init__(self):
        self.links = {}

    def read_links(self):
        k = int(input())
        for i in range(k):
            s = input().split()
            self.links[int(s[0])] = int(s[1])

    def play(self):
        Q = Queue()
        Q.put(Entry(1, 0))
        explored = [1]
        while not Q.empty():
            e = Q.get()
            for face in range(1, 7):
                sq = e.square + face
                if sq == 100:
                    return e.moves + 1   # won!
                if sq in self.links:
                    sq = self.links[sq]
                if sq < 100 and sq not in explored:
                    explored.append(sq)
                    Q.put(Entry(sq, e.moves + 1))
        return -1

for case in range(int(input())):
    g = Game()
    g.read_links()
    g.read_links()
    print(g.play())
