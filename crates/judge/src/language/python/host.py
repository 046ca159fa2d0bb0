"""Runs Python programs in forks of one interpreter, so that it starts only once.

Each request on stdin is a line with a script, the seconds allowed and the setting of SNL_LAB, apart by
tabs. The script and the run's stdin and stdout are files in the working folder. The reply is one byte:
Y if the program ended well, and N for anything else. One Y at the start means ready. An exception that
ends a program is described in the file snl-crash.

With --no-fork, the programs run in this very process, which is several times quicker. One run could
then leave something to the next, so that serves experiments, and never a verdict.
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
FORKS = "--no-fork" not in sys.argv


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


def redirect() -> None:
    writing = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
    for place, (name, flags) in enumerate([("snl-stdin", os.O_RDONLY), ("snl-stdout", writing), (os.devnull, writing)]):
        opened = os.open(name, flags)
        # An earlier run may have closed that place.
        if opened != place:
            os.dup2(opened, place)
            os.close(opened)


def run(code: types.CodeType, solution: "types.CodeType | None", script: str) -> bool:
    """Ends the program as the interpreter would, but skips freeing every module."""
    sys.path[0] = os.getcwd()
    forget_what_it_replaces()
    sys.argv = [script]
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = os.path.abspath(script)
    if solution is not code:
        vars(module)["SOLUTION"] = solution
    try:
        exec(code, vars(module))  # noqa: S102
    except SystemExit as stop:
        if stop.code not in (None, 0):
            return False
    if "threading" in sys.modules and FORKS:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    # This closes the files that were left open, and so flushes them.
    vars(module).clear()
    for stream in (sys.stdout, sys.__stdout__):
        if stream and not stream.closed:
            stream.flush()
    return True


def describe(error: Exception) -> None:
    sys.stdout.flush()
    lines, trace = [], error.__traceback__
    while trace:
        lines.append((trace.tb_frame.f_code.co_filename, trace.tb_lasti, trace.tb_lineno))
        trace = trace.tb_next
    with open("snl-crash", "w", encoding="ascii") as file:
        file.write(ascii((error, lines)))


def run_here(code: types.CodeType, solution: "types.CodeType | None", script: str) -> bool:
    exits = []

    # The solution may catch what this raises, and go on.
    def leave(status: int) -> None:
        exits.append(status)
        raise SystemExit(status)

    vars(os)["_exit"] = leave
    depth, encoding, errors = sys.getrecursionlimit(), sys.stdin.encoding, sys.stdin.errors
    streams = {"stdin": sys.stdin, "stdout": sys.stdout}
    for place, (name, mode) in enumerate(zip(streams, "rw")):
        vars(sys)[name] = vars(sys)[f"__{name}__"] = os.fdopen(place, mode, -1, encoding, errors, closefd=False)
    try:
        return run(code, solution, script) and not any(exits)
    except BaseException:  # noqa: BLE001
        return False
    finally:
        sys.setrecursionlimit(depth)
        # What it left open must not be flushed or closed during the next run.
        vars(sys).update(streams, __stdin__=None, __stdout__=None)
        for name in ("__main__", "snl_main"):
            sys.modules.pop(name, None)
        gc.collect()


def serve() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.dup(1)
    os.write(replies, b"Y")
    if not FORKS:
        sys.addaudithook(refuse_other_processes)
    frozen_modules = 0
    for request in requests:
        script, seconds, lab = os.fsdecode(request).rstrip("\n").split("\t")
        code = load(script)
        # A driver goes on to run the solution.
        solution = load("snl_main.py") if script == "snl_driver.py" else code
        os.environ["SNL_LAB"] = lab
        # A collection would otherwise touch every page of ours, which a fork must then copy. With no
        # fork, what the last run left would never be freed, so there only new modules are worth that.
        if FORKS or len(sys.modules) > frozen_modules:
            gc.freeze()
            frozen_modules = len(sys.modules)
        if not FORKS:
            redirect()
            ended_well = code is not None and run_here(code, solution, script)
        elif fork := os.fork():
            ended_well = os.waitpid(fork, 0)[1] == 0
        else:
            ended_well = False
            try:
                requests.close()
                os.close(replies)
                signal.setitimer(signal.ITIMER_REAL, float(seconds))
                redirect()
                sys.addaudithook(refuse_other_processes)
                ended_well = code is not None and run(code, solution, script)
            # A fresh process has more room.
            except (RecursionError, MemoryError):
                pass
            except Exception as error:  # noqa: BLE001
                if not lab:
                    describe(error)
            finally:
                os._exit(0 if ended_well else 1)
        os.write(replies, b"Y" if ended_well else b"N")


serve()
