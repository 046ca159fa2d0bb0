# Put into a copy of a solution that is under experiment. SNL_LAB holds the steps allowed and pairs
# of an index and a value for snl_pick, and after a semicolon the path of the log, if any.
# A solution may hide any built-in name, so the functions use none.
import collections.abc as snl_abc
import io as snl_io
import os as snl_os
import time as snl_time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any as snl_Any

snl_words, _, snl_path = snl_os.environ["SNL_LAB"].partition(";")
snl_numbers = [int(word) for word in snl_words.split()]
snl_pick = [0] * 32768
for snl_at in range(1, len(snl_numbers), 2):
    snl_pick[snl_numbers[snl_at]] = snl_numbers[snl_at + 1]
snl_log = snl_io.FileIO(snl_path, "w") if snl_path else None
snl_state = {"digest": 0, "last": -1}
snl_best: "dict[tuple[int, int, int], int]" = {}
snl_held: "dict[tuple[int, int, int], int]" = {}
snl_times: "dict[int, int]" = {}
snl_whole, snl_real, snl_text, snl_lists, snl_error = int, float, str, (list, tuple), Exception
snl_is, snl_id, snl_hash, snl_size, snl_numbered, snl_get = isinstance, id, hash, len, enumerate, getattr
# A copy counts its steps, and has no use for the clock.
snl_time.sleep = lambda _: None


def snl_tick(steps: int = 1) -> None:
    snl_numbers[0] -= steps
    if snl_numbers[0] < 0:
        snl_os._exit(77)


def snl_number(value: object) -> int:
    if snl_is(value, snl_whole):
        return value + 0  # type: ignore[operator]
    return snl_hash(value) if snl_is(value, (snl_real, snl_text)) else snl_id(value)


def snl_word(value: "snl_Any", is_inner: bool = False) -> str:
    if value is True or value is False:
        return f"{value}".lower()
    if snl_is(value, (snl_whole, snl_real)):
        return f"{value + 0}"
    if snl_is(value, snl_text):
        return "'" + value.strip() if value.strip().isdecimal() else "_"
    if value is None or is_inner:
        return "_"
    is_entry = snl_is(value, snl_lists) and snl_size(value) <= 4
    parts = snl_numbered(value) if is_entry else snl_get(value, "__dict__", {}).items()
    size = f",#:{snl_size(value)}" if snl_is(value, snl_abc.Sized) else ""
    return f"@{snl_id(value)}{size}" + "".join(f",{name}:{snl_word(part, True)}" for name, part in parts)


def snl_see(site: int, room: int, *values: "snl_abc.Callable[[], object]") -> None:
    times = snl_times[site] = snl_times.get(site, 0) + 1
    if snl_log is None or times > room:
        return
    line = f"{site}"
    for value in values:
        try:
            seen = value()
            line += f" {seen}" if seen.__class__ is snl_whole else " " + snl_word(seen)
        except snl_error:
            line += " _"
    snl_log.write((line + "\n").encode())


def snl_see_each(site: int, room: int, *values: "snl_abc.Callable[[], snl_Any]") -> None:
    members = values[0]()
    for member in members if snl_is(members, snl_abc.Set) else ():
        snl_see(site, room, lambda own=member: own, *values[1:])  # type: ignore[misc]


def snl_changes(group: int, a: int, b: int, place: "snl_abc.Callable[[], object]") -> bool:
    try:
        value = snl_number(place())
    except snl_error:
        return True
    snl_state["digest"] = (snl_state["digest"] * 31 + a * 7 + b * 11 + value * 13) % 1000000007
    if snl_log is None:
        return False
    old, snl_held[group, a, b] = snl_held.get((group, a, b)), value
    return old != value


def snl_improves(group: int, a: int, b: int, count: int) -> bool:
    if (group, a, b) in snl_best and snl_best[group, a, b] <= count:
        return False
    snl_best[group, a, b] = count
    return True


def snl_sweeps(items: "snl_abc.Callable[[], snl_abc.Iterable[object]]") -> "snl_abc.Iterator[object]":
    while True:
        yield from items()
        if snl_state["digest"] == snl_state["last"]:
            return
        snl_state["last"] = snl_state["digest"]
        snl_state["digest"] = 0


