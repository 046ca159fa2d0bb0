"""Stands in for the rest of HackerRank's template, around a solution that is its function alone."""

from __future__ import annotations

import os
import sys
import types
from collections.abc import Iterator

TEMPLATE_IMPORTS = "import math, os, random, re, sys"


def load() -> types.ModuleType:
    module = types.ModuleType("snl_main")
    sys.modules[module.__name__] = module
    exec(TEMPLATE_IMPORTS, vars(module))  # noqa: S102
    with open("snl_main.py", "rb") as file:
        # A host compiles it once for all the runs.
        code = globals().get("SOLUTION") or compile(file.read(), "snl_main.py", "exec", dont_inherit=True)
    exec(code, vars(module))  # noqa: S102
    return module


def jumps(numbers: Iterator[int]) -> list[list[int]]:
    return [[next(numbers), next(numbers)] for _ in range(next(numbers))]


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    boards = [(jumps(numbers), jumps(numbers)) for _ in range(next(numbers))]
    module = load()
    answers = [str(module.quickestWayUp(ladders, snakes)) for ladders, snakes in boards]
    # Only at the end, since the site's time limit is for the whole input.
    with open(os.environ["OUTPUT_PATH"], "w", encoding="utf-8") as file:
        file.writelines(" ".join(answer.split())[:30] + "\n" for answer in answers)


main()
