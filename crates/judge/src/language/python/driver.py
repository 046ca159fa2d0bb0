"""Runs a LeetCode solution on each matrix of stdin. OUTPUT_PATH gets each answer and its time."""

import json
import os
import sys
import time
import types

# The site imports everything from these, in this order, and all but the last two by name.
MODULES = (
    "array string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json builtins typing"
)


def load() -> types.ModuleType:
    module = types.ModuleType("snl_main")
    sys.modules[module.__name__] = module
    names = MODULES.split()
    if os.path.exists("sortedcontainers.py"):
        names.insert(0, "sortedcontainers")
    imports = [f"from {name} import *" for name in names] + [f"import {name}" for name in names[:-2]]
    exec("\n".join(imports), vars(module))  # noqa: S102
    # The site's limit is far above Python's own.
    sys.setrecursionlimit(100_000)
    with open("snl_main.py", "rb") as file:
        if os.path.exists("snl_python2.py"):
            import snl_python2

            code = snl_python2.prepare(file.read(), vars(module))
        else:
            # A host compiles it once for all the runs.
            code = globals().get("SOLUTION") or compile(file.read(), "snl_main.py", "exec", dont_inherit=True)
    exec(code, vars(module))  # noqa: S102
    return module


def main() -> None:
    boards = [json.loads(line) for line in sys.stdin]
    module = load()
    with open(os.environ["OUTPUT_PATH"], "w", encoding="utf-8") as answers:
        for board in boards:
            started = time.perf_counter_ns()
            answer = module.Solution().snakesAndLadders(board)
            micros = (time.perf_counter_ns() - started) // 1000
            shown = " ".join(repr(answer).split())[:30]
            print(f"{shown}\t{micros}", file=answers, flush=True)


main()
