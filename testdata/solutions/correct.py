# verdict: AC
import sys

numbers: list[int] = [int(word) for word in sys.stdin.read().split()]
jumps: dict[int, int] = dict(zip(numbers[2::2], numbers[3::2], strict=True))

reached: set[int] = {1}
rolls: int = 0
while 100 not in reached:
    landed = {square + die for square in reached for die in range(1, 7)}
    reached |= {jumps.get(square, square) for square in landed if square <= 100}
    rolls += 1
print(rolls)
