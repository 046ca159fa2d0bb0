import queue

class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        flat = []
        rowNum = 0
        while len(board) > 0:
            myRow = board.pop()
            if rowNum % 2 == 1:
                reversed(myRow)
            for item in myRow:
                flat.append(item)
            rowNum = rowNum + 1

        lastIndex = len(flat) - 1
        howFar = [None] * (len(flat) + 6)
        howFar[0] = 0
        myQueue = queue.Queue()
        myQueue.put(0)

        while myQueue.empty() == False:
            spot = myQueue.get()
            if spot >= lastIndex:
                return howFar[spot]
            for roll in [1, 2, 3, 4, 5, 6]:
                newSpot = spot + roll
                if newSpot <= lastIndex:
                    if flat[newSpot] != -1:
                        newSpot = flat[newSpot]
                    if howFar[newSpot] is None:
                        howFar[newSpot] = howFar[spot] + 1
                        myQueue.put(newSpot)

        return -1
