"""Gives a solution the meanings of Python 2.7, where they differ in ways that a search relies on."""

from __future__ import annotations

import ast
import queue
import sys
import types
from collections.abc import Callable, Iterable

METHODS = {"iteritems": "items", "iterkeys": "keys", "itervalues": "values", "has_key": "__contains__"}


class Divisor:
    """Takes over a division, so that one of whole numbers rounds down."""

    def __init__(self, value: float) -> None:
        self.value = value

    def __rtruediv__(self, dividend: float) -> float:
        are_whole = isinstance(dividend, int) and isinstance(self.value, int)
        return dividend // self.value if are_whole else dividend / self.value


def divisor(node: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name("snl_divisor", ast.Load()), [node], []), node)


def listing(lazy: Callable[..., Iterable[object]]) -> Callable[..., list[object]]:
    return lambda *arguments: list(lazy(*arguments))


def prepare(source: bytes, names: dict[str, object]) -> types.CodeType:
    """Compiles the source, and adds what it needs to the names that it will run with."""
    tree = ast.parse(source, "snl_main.py")
    futures = [it for it in tree.body if isinstance(it, ast.ImportFrom) and it.module == "__future__"]
    rounds_down = all(alias.name != "division" for it in futures for alias in it.names)
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Attribute):
            node.attr = METHODS.get(node.attr, node.attr)
        elif rounds_down and isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
            node.right = divisor(node.right)
        elif rounds_down and isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Div):
            node.value = divisor(node.value)
    names.update(range=listing(range), map=listing(map), filter=listing(filter), zip=listing(zip))
    names.update(snl_divisor=Divisor, xrange=range, long=int, unicode=str, cmp=lambda a, b: (a > b) - (a < b))
    names["Queue"] = sys.modules["Queue"] = queue
    vars(sys)["maxint"] = sys.maxsize
    return compile(ast.fix_missing_locations(tree), "snl_main.py", "exec", dont_inherit=True)
