"""Prints the seconds that icepool takes over one expression's odds, and their mean.

icepool remembers its results, so each measurement needs a new process.
"""

import sys
import time
from collections.abc import Callable

from icepool import Again, Die, d  # type: ignore[import-untyped]

# Explosions go no deeper than it takes to get each probability within about 1e-12.
EXPRESSIONS: dict[str, Callable[[], Die[int]]] = {
    "100d6": lambda: 100 @ d(6),
    "20d20kh10": lambda: d(20).highest(20, 10),
    "10d10!kh5": lambda: d(10).explode_to_pool(10, depth=4).highest(5).sum(),
    "50d10!=10>=8": lambda: (
        50 @ Die([0] * 7 + [1, 1, 1 + Again], again_depth=11, again_end=0)
    ),
}


def main() -> None:
    odds = EXPRESSIONS[sys.argv[1]]
    start = time.perf_counter()
    die = odds()
    print(time.perf_counter() - start, float(die.mean()))


if __name__ == "__main__":
    main()
