"""Runs Python programs in forks of one interpreter, so that it starts only once.

Each request on stdin is a line with a script, the seconds allowed and the setting of SNL_LAB, apart by
tabs. The script and the run's stdin and stdout are files in the working folder. The reply is one byte:
Y if the program ended well, and N for anything else. One Y at the start means ready.
"""

import sys

# What a new interpreter has loaded before it starts on a program.
AT_START = set(sys.modules)

import atexit
import functools
import gc
import os
import signal
import types

# Importing these has no effect that a later program could see.
SAFE_IMPORTS = (
    "array bisect collections copy dataclasses datetime functools heapq itertools json math "
    "operator queue random re statistics string threading typing"
)
# Another process could outlive the run, or harm this one.
UNSAFE_EVENTS = ("os.fork", "os.exec", "os.system", "os.posix_spawn", "os.kill", "subprocess", "ctypes")


def refuse_other_processes(event: str, _: object) -> None:
    if event.startswith(UNSAFE_EVENTS):
        os._exit(1)


@functools.lru_cache(maxsize=8)
def compiled(source: bytes, script: str) -> "types.CodeType | None":
    for name in SAFE_IMPORTS.split():
        if name not in sys.modules and name.encode() in source:
            __import__(name)
    try:
        return compile(source, script, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def load(script: str) -> "types.CodeType | None":
    with open(script, "rb") as file:
        return compiled(file.read(), script)


def forget_what_it_replaces() -> None:
    """A program's own `queue.py` must win, also where it is another module that imports it."""
    loaded = set(sys.modules) - AT_START
    if any(name.partition(".")[0] in loaded for name in os.listdir()):
        for name in loaded:
            del sys.modules[name]


def run(code: types.CodeType, solution: "types.CodeType | None", script: str) -> bool:
    """In the fork. Ends the program as the interpreter would, but skips freeing every module."""
    os.dup2(os.open("snl-stdin", os.O_RDONLY), 0)
    os.dup2(os.open("snl-stdout", os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    sys.path[0] = os.getcwd()
    forget_what_it_replaces()
    sys.argv = [script]
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = os.path.abspath(script)
    if solution is not code:
        vars(module)["SOLUTION"] = solution
    sys.addaudithook(refuse_other_processes)
    try:
        exec(code, vars(module))  # noqa: S102
    except SystemExit as stop:
        if stop.code not in (None, 0):
            return False
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    # This closes the files that were left open, and so flushes them.
    vars(module).clear()
    for stream in (sys.stdout, sys.__stdout__):
        if stream and not stream.closed:
            stream.flush()
    return True


def serve() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.dup(1)
    os.write(replies, b"Y")
    for request in requests:
        script, seconds, lab = os.fsdecode(request).rstrip("\n").split("\t")
        code = load(script)
        # A driver goes on to run the solution.
        solution = load("snl_main.py") if script == "snl_driver.py" else code
        # The fork's collector would otherwise touch, and so copy, every page of ours.
        gc.freeze()
        fork = os.fork()
        if fork == 0:
            ended_well = False
            try:
                requests.close()
                os.close(replies)
                signal.setitimer(signal.ITIMER_REAL, float(seconds))
                os.environ["SNL_LAB"] = lab
                ended_well = code is not None and run(code, solution, script)
            finally:
                os._exit(0 if ended_well else 1)
        os.write(replies, b"Y" if os.waitpid(fork, 0)[1] == 0 else b"N")


serve()
