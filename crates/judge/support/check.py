"""Checks that main.py can be decoded and compiled, and prints the path of this interpreter.

That path spares every run a launcher such as pyenv's, which is slow to start.
"""

import importlib.util
import sys
import traceback


def main() -> None:
    with open("main.py", "rb") as file:
        source = file.read()
    try:
        compile(importlib.util.decode_source(source), "main.py", "exec", dont_inherit=True)
    except UnicodeDecodeError as error:
        line = source.count(b"\n", 0, error.start) + 1
        sys.exit(f"main.py, line {line}: SyntaxError: this is not UTF-8; save the file as UTF-8")
    except (SyntaxError, ValueError) as error:
        words = "".join(traceback.format_exception_only(type(error), error))
        sys.exit(words if "main.py" in words else f"main.py: {words}")
    sys.stdout.buffer.write(sys.executable.encode())


main()
