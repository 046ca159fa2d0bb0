# Put into a copy of a solution that is under experiment. SNL_LAB holds the steps allowed and pairs
# of an index and a value for snl_pick, and after a semicolon the path of the log, if any.
# A solution may hide any built-in name, so the functions use none.
import collections.abc as snl_abc
import os as snl_os

snl_words, _, snl_path = snl_os.environ["SNL_LAB"].partition(";")
snl_numbers = [int(word) for word in snl_words.split()]
snl_pick = [0] * 32768
for snl_at in range(1, len(snl_numbers), 2):
    snl_pick[snl_numbers[snl_at]] = snl_numbers[snl_at + 1]
snl_log = snl_os.open(snl_path, snl_os.O_WRONLY | snl_os.O_CREAT) if snl_path else -1
snl_state = {"room": 20000, "digest": 0, "last": -1}
snl_best: "dict[tuple[int, int, int], int]" = {}
snl_whole, snl_is = int, isinstance


def snl_tick() -> None:
    snl_numbers[0] -= 1
    if snl_numbers[0] < 0:
        snl_os._exit(77)


def snl_number(value: object) -> int:
    return value + 0 if snl_is(value, snl_whole) else 0  # type: ignore[operator]


def snl_see(site: int, a: int, b: int, c: int) -> None:
    snl_state["digest"] = (snl_state["digest"] * 31 + site + a * 7 + b * 11 + c * 13) % 1000000007
    if snl_log >= 0 and snl_state["room"] > 0:
        snl_state["room"] -= 1
        snl_os.write(snl_log, b"%d %d %d %d\n" % (site, a, b, c))


def snl_improves(group: int, a: int, b: int, count: int) -> bool:
    if (group, a, b) in snl_best and snl_best[group, a, b] <= count:
        return False
    snl_best[group, a, b] = count
    return True


def snl_retest(site: int, key: int, count: int, passes: bool) -> bool:
    is_new = snl_improves(site, key, 0, count)
    if is_new and not passes:
        snl_see(site, key, count, 0)
    return is_new


def snl_jump(square: int, offset: int) -> int:
    end = snl_pick[square + offset] if 0 < square + offset < 1000 else 0
    return end - offset if end else square


def snl_sweeps(items: "snl_abc.Callable[[], snl_abc.Iterable[object]]") -> "snl_abc.Iterator[object]":
    while True:
        yield from items()
        if snl_state["digest"] == snl_state["last"]:
            return
        snl_state["last"] = snl_state["digest"]
        snl_see(0, 0, 0, 0)
        snl_state["digest"] = 0


