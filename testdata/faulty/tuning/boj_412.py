"""
문제 : 뱀과 사다리 게임
링크 : https://www.acmicpc.net/problem/16928
풀이 : 다이나믹 프로그래밍
"""
import sys

INF = float('inf')
SIZE = 100


def read_ints():
    return map(int, sys.stdin.readline().split())


def make_board():
    ladder_cnt, snake_cnt = read_ints()
    board = list(range(SIZE + 1))
    for _ in range(ladder_cnt + snake_cnt):
        src, dst = read_ints()
        board[src] = dst
    return board


def fill(board, table):
    for cell in range(1, SIZE):
        if table[cell] == INF:
            continue
        for target in board[cell + 1:cell + 7]:
            table[target] = min(table[target], table[cell] + 1)


def solution():
    board = make_board()
    table = [INF] * (SIZE + 1)
    table[1] = 0

    fill(board, table)
    fill(board, table)

    return table[SIZE]


print(solution())
