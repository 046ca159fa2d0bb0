"""Stands in for the package that LeetCode supplies. Plain lists are quick enough for any board."""

from __future__ import annotations

import bisect
from collections.abc import (
    Callable,
    Iterable,
    Iterator,
    MutableMapping,
    MutableSet,
    Sequence,
)
from typing import Any

__all__ = ["SortedDict", "SortedKeyList", "SortedList", "SortedSet"]


class SortedList(Sequence):  # type: ignore[type-arg]
    def __init__(self, iterable: Iterable[Any] | None = None, key: Callable[[Any], Any] | None = None) -> None:
        self.key = key
        self._keys: list[Any] = []
        self._items: list[Any] = []
        self.update(iterable or ())

    def _key_of(self, value: Any) -> Any:
        return self.key(value) if self.key else value

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, index: Any) -> Any:
        return self._items[index]

    def __delitem__(self, index: Any) -> None:
        del self._items[index], self._keys[index]

    def __contains__(self, value: object) -> bool:
        return self.count(value) > 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._items == list(other)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._items})"

    def bisect_key_left(self, key: Any) -> int:
        return bisect.bisect_left(self._keys, key)

    def bisect_key_right(self, key: Any) -> int:
        return bisect.bisect_right(self._keys, key)

    def bisect_left(self, value: Any) -> int:
        return self.bisect_key_left(self._key_of(value))

    def bisect_right(self, value: Any) -> int:
        return self.bisect_key_right(self._key_of(value))

    bisect = bisect_right

    def count(self, value: Any) -> int:
        return self._items[self.bisect_left(value) : self.bisect_right(value)].count(value)

    def add(self, value: Any) -> None:
        place = self.bisect_right(value)
        self._keys.insert(place, self._key_of(value))
        self._items.insert(place, value)

    def update(self, iterable: Iterable[Any]) -> None:
        for value in list(iterable):
            self.add(value)

    def remove(self, value: Any) -> None:
        del self[self._items.index(value, self.bisect_left(value))]

    def discard(self, value: Any) -> None:
        if value in self:
            self.remove(value)

    def pop(self, index: int = -1) -> Any:
        self._keys.pop(index)
        return self._items.pop(index)

    def clear(self) -> None:
        del self[:]

    def copy(self) -> SortedList:
        return type(self)(self._items, self.key)

    def islice(self, start: int | None = None, stop: int | None = None, reverse: bool = False) -> Iterator[Any]:
        return iter(self._items[start:stop][:: -1 if reverse else 1])

    def irange(
        self, minimum: Any = None, maximum: Any = None, inclusive: Sequence[bool] = (True, True), reverse: bool = False
    ) -> Iterator[Any]:
        start = None if minimum is None else (self.bisect_left if inclusive[0] else self.bisect_right)(minimum)
        stop = None if maximum is None else (self.bisect_right if inclusive[1] else self.bisect_left)(maximum)
        return self.islice(start, stop, reverse)


SortedKeyList = SortedList


class SortedSet(SortedList, MutableSet):  # type: ignore[type-arg]
    def __eq__(self, other: object) -> bool:
        return isinstance(other, (set, frozenset, SortedSet)) and set(self) == set(other)

    def add(self, value: Any) -> None:
        if value not in self:
            super().add(value)

    def union(self, *others: Iterable[Any]) -> SortedSet:
        return SortedSet(set(self).union(*others), self.key)

    def difference(self, *others: Iterable[Any]) -> SortedSet:
        return SortedSet(set(self).difference(*others), self.key)

    def intersection(self, *others: Iterable[Any]) -> SortedSet:
        return SortedSet(set(self).intersection(*others), self.key)


class SortedDict(MutableMapping):  # type: ignore[type-arg]
    def __init__(self, *arguments: Any, **named: Any) -> None:
        has_key = bool(arguments) and (arguments[0] is None or callable(arguments[0]))
        self._order = SortedSet(key=arguments[0] if has_key else None)
        self._values: dict[Any, Any] = {}
        self.update(*arguments[has_key:], **named)

    def __getattr__(self, name: str) -> Any:
        """Such as `bisect_left`, `irange` and `index`, which are about the keys."""
        return getattr(object.__getattribute__(self, "_order"), name)

    def __len__(self) -> int:
        return len(self._values)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._order)

    def __reversed__(self) -> Iterator[Any]:
        return reversed(self._order)

    def __getitem__(self, key: Any) -> Any:
        return self._values[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self._values[key] = value
        self._order.add(key)

    def __delitem__(self, key: Any) -> None:
        del self._values[key]
        self._order.remove(key)

    def keys(self) -> Any:
        return self._order

    def values(self) -> Any:
        return [self[key] for key in self]

    def items(self) -> Any:
        return [(key, self[key]) for key in self]

    def copy(self) -> SortedDict:
        return SortedDict(self._order.key, self._values)

    def peekitem(self, index: int = -1) -> tuple[Any, Any]:
        key = self._order[index]
        return key, self[key]

    def popitem(self, index: int = -1) -> tuple[Any, Any]:
        key = self._order[index]
        return key, self.pop(key)
