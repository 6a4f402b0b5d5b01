"""Prints icepool.txt: figures from icepool, which works in exact fractions."""

from collections.abc import Callable, Collection

import icepool  # type: ignore[import-untyped]
from icepool import Again, Die, d

# Deep enough that the explosions which icepool leaves out have a chance under 1e-15.
DEPTH_OF_D6, DEPTH_OF_D10 = 22, 17
# Our own cap: a first face and 100 more.
CAP = 100


def successes(count: int, sides: int, least: int, depth: int) -> Die[int]:
    """Counts the faces that reach `least`, with the highest face adding a die."""
    faces = [0] * (least - 1) + [1] * (sides - least)
    return count @ Die([*faces, 1 + Again], again_depth=depth, again_end=0)


def added(
    count: int, die: Die[int], faces: Collection[int], depth: int
) -> icepool.MultisetExpression[int]:
    """The pool under `!`, in which each added die stands alone."""
    return die.explode_to_pool(count, faces, depth=depth)


EXPRESSIONS: dict[str, Callable[[], Die[int]]] = {
    "4d6kh3": lambda: d(6).highest(4, 3),
    "2d20kl+5": lambda: d(20).lowest(2, 1) + 5,
    "100d6": lambda: 100 @ d(6),
    "20d100": lambda: 20 @ d(100),
    "20d20kh10": lambda: d(20).highest(20, 10),
    "100d10kh50": lambda: d(10).highest(100, 50),
    "12d30dh4": lambda: d(30).lowest(12, 8),
    "9dFkh4": lambda: (d(3) - 2).highest(9, 4),
    "8d6ro<=2dl2": lambda: d(6).reroll([1, 2], depth=1).highest(8, 6),
    "6d12rr7kl4": lambda: d(12).reroll([7], depth="inf").lowest(6, 4),
    "15d10kh6>=8": lambda: d(10).pool(15).highest(6).keep_outcomes([8, 9, 10]).size(),
    "3d6!": lambda: 3 @ d(6).explode(depth=CAP),
    "3d6!>=2": lambda: 3 @ d(6).explode(range(2, 7), depth=CAP),
    "4d8ro1!": lambda: 4 @ d(8).reroll([1], depth=1).explode(depth=CAP),
    "6d6!=6>=5": lambda: successes(6, 6, 5, DEPTH_OF_D6),
    "50d10!=10>=8": lambda: successes(50, 10, 8, DEPTH_OF_D10),
    "5d10!!kh3": lambda: d(10).explode(depth=DEPTH_OF_D10).highest(5, 3),
    "3d4!!>=2kl2": lambda: d(4).explode([2, 3, 4], depth=CAP).lowest(3, 2),
    "7d6!!=6>=9": lambda: 7 @ d(6).explode(depth=CAP).map(lambda n: int(n >= 9)),
    "10d10!kh5": lambda: added(10, d(10), [10], DEPTH_OF_D10).highest(5).sum(),
    "4d6!dl2": lambda: added(4, d(6), [6], DEPTH_OF_D6).lowest(drop=2).sum(),
    "5d6!=3kh4": lambda: added(5, d(6), [3], DEPTH_OF_D6).highest(4).sum(),
    "3d12!>=11dh2": lambda: (
        added(3, d(12), [11, 12], DEPTH_OF_D6).highest(drop=2).sum()
    ),
    "4d12!<=2kl5": lambda: added(4, d(12), [1, 2], DEPTH_OF_D6).lowest(5).sum(),
    "2d4!>=2kh3": lambda: added(2, d(4), [2, 3, 4], CAP).highest(3).sum(),
    "(1d8+2)*2d6": lambda: (d(8) + 2) * (2 @ d(6)),
    "(3d20-40)/d6": lambda: (3 @ d(20) - 40) // d(6),
    "2d6!-3d50": lambda: 2 @ d(6).explode(depth=CAP) - 3 @ d(50),
}


def main() -> None:
    print(
        f"# From icepool {icepool.__version__}, by icepool_table.py. A row is an expression,"
    )
    print(
        "# its mean, and some totals, each with its chance and that of at least as much.\n"
    )
    for text, make in EXPRESSIONS.items():
        die = make()
        totals = sorted({die.quantile_low(n, 1000) for n in (1, 200, 500, 800, 999)})
        figures = (
            f"{n} {float(die.probability(n))} {float(die.probability('>=', n))}"
            for n in totals
        )
        print(text, float(die.mean()), *figures, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
