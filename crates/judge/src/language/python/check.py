"""Checks that the program can be decoded and compiled."""

import importlib.util
import sys
import traceback


def main() -> None:
    with open("snl_main.py", "rb") as file:
        source = file.read()
    try:
        compile(importlib.util.decode_source(source), "snl_main.py", "exec", dont_inherit=True)
    except UnicodeDecodeError as error:
        line = source.count(b"\n", 0, error.start) + 1
        sys.exit(f"snl_main.py, line {line}: SyntaxError: this is not UTF-8; save the file as UTF-8")
    except (SyntaxError, ValueError) as error:
        words = "".join(traceback.format_exception_only(type(error), error))
        sys.exit(words if "snl_main.py" in words else f"snl_main.py: {words}")


main()
