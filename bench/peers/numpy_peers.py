"""Times floodline_grid beside tcod and SciPy, from an array to an array.

Give it a folder of Moving AI `.map` files to run those after the generated maps.
"""

import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import floodline_grid as fg
import numpy as np
import scipy.ndimage
import tcod.path
from numpy.typing import NDArray

Array = NDArray[Any]
Cell = tuple[int, int]
Work = Callable[[], Array]

UNREACHED = np.iinfo(np.int32).max
SIDE, DIAGONAL = 70, 99
PATHS = 10


def generated(side: int) -> Iterator[tuple[str, Array]]:
    random = np.random.default_rng(1)
    for name, walls in [("open", 0), ("random-10", 0.1), ("random-35", 0.35)]:
        yield f"{name} {side}", random.random((side, side)) >= walls


def read_map(file: Path) -> Array:
    rows = file.read_text().split("map", 1)[1].split()
    return np.isin([list(row) for row in rows], list(".GS"))


def cells_in_largest_region(free: Array, count: int) -> list[Cell]:
    labels, _ = scipy.ndimage.label(free)
    cells = np.argwhere(labels == np.bincount(labels[free]).argmax())
    return [(row, column) for row, column in np.random.default_rng(2).choice(cells, count).tolist()]


def tcod_field(cost: Array, source: Cell) -> Array:
    field = tcod.path.maxarray(cost.shape, np.int32)
    field[source] = 0
    tcod.path.dijkstra2d(field, cost, 1, None, out=field)
    return field


def tcod_path(cost: Array, start: Cell, goal: Cell) -> Array:
    finder = tcod.path.Pathfinder(
        tcod.path.SimpleGraph(cost=cost, cardinal=SIDE, diagonal=DIAGONAL)
    )
    finder.add_root(start)
    return finder.path_to(goal)


def path_costs(
    find: Callable[[Array, Cell, Cell], Array | None], cost: Array, cells: list[Cell]
) -> Array:
    costs = []
    for start, goal in zip(cells[::2], cells[1::2], strict=True):
        path = find(cost, start, goal)
        assert path is not None
        is_diagonal = np.diff(path, axis=0).all(axis=1)
        costs.append(cost[tuple(path[1:].T)] @ np.where(is_diagonal, DIAGONAL, SIDE))
    return np.array(costs)


def jobs(free: Array) -> Iterator[tuple[str, Work, Work]]:
    """The name of each job, our way to do it, and the peer's."""
    cost = free * np.random.default_rng(3).integers(1, 10, free.shape, np.uint8)
    cells = cells_in_largest_region(free, 2 * PATHS)
    our_path = partial(fg.path, side=SIDE, diagonal=DIAGONAL)
    for name, ground in [("", free), ("cost ", cost)]:
        yield (
            f"{name}field, tcod",
            partial(fg.distances, ground, cells[0]),
            partial(tcod_field, ground, cells[0]),
        )
        yield (
            f"{PATHS} {name}paths, tcod",
            partial(path_costs, our_path, ground, cells),
            partial(path_costs, tcod_path, ground, cells),
        )
    yield "regions, SciPy", lambda: fg.regions(free)[0], lambda: scipy.ndimage.label(free)[0]


def least_times(works: list[Work]) -> list[float]:
    """The works run in turns, at least three times and for at least half a second."""
    least, end, turns = [float("inf")] * len(works), time.perf_counter() + 0.5, 0
    while turns < 3 or time.perf_counter() < end:
        for number, work in enumerate(works):
            start = time.perf_counter()
            work()
            least[number] = min(least[number], time.perf_counter() - start)
        turns += 1
    return least


def main() -> None:
    maps = [*generated(50), *generated(1024)]
    for folder in sys.argv[1:]:
        maps += [(file.stem, read_map(file)) for file in sorted(Path(folder).glob("*.map"))]
    print("| Job and peer | Map | Ours, ms | Ratio |\n| --- | --- | --- | --- |")
    for name, free in maps:
        for job, ours, theirs in jobs(free):
            expected = theirs()
            if not np.array_equal(ours(), np.where(expected == UNREACHED, -1, expected)):
                sys.exit(f"The results differ: {job}, on {name}")
            our_time, their_time = least_times([ours, theirs])
            print(
                f"| {job} | {name} | {our_time * 1e3:.3f} | {their_time / our_time:.1f}× |",
                flush=True,
            )


if __name__ == "__main__":
    main()
