"""Runs a LeetCode solution on each matrix of stdin, and writes its answers to OUTPUT_PATH."""

import json
import os
import sys
import types

# The site imports everything from these, in this order, and all but the last two by name.
MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools "
    "operator io sys json builtins typing"
)


def load() -> types.ModuleType:
    module = types.ModuleType("solution")
    sys.modules[module.__name__] = module
    names = MODULES.split()
    imports = [f"from {name} import *" for name in names] + [f"import {name}" for name in names[:-2]]
    exec("\n".join(imports), vars(module))  # noqa: S102
    # The site's limit is far above Python's own.
    sys.setrecursionlimit(100_000)
    with open("main.py", "rb") as file:
        code = compile(file.read(), "main.py", "exec", dont_inherit=True)
    exec(code, vars(module))  # noqa: S102
    return module


def main() -> None:
    boards = [json.loads(line) for line in sys.stdin]
    module = load()
    with open(os.environ["OUTPUT_PATH"], "w", encoding="utf-8") as answers:
        for board in boards:
            answer = module.Solution().snakesAndLadders(board)
            print(repr(answer).replace("\n", " ")[:30], file=answers, flush=True)


main()
