# verdict: AC
import sys

numbers: list[int] = [int(word) for word in sys.stdin.read().split()]
jumps: dict[int, int] = {numbers[i]: numbers[i + 1] for i in range(2, len(numbers), 2)}

reached: set[int] = {1}
rolls: int = 0
while 100 not in reached:
    landed = {square + die for square in reached for die in range(1, 7)}
    reached |= {jumps.get(square, square) for square in landed if square <= 100}
    rolls += 1
print(rolls)
