"""Exact distances, paths and regions on NumPy grids.

A position is (row, column). A cell's cost is paid on entering it: from 1 to 255, and 0 is a wall.
So in an array of bool, True is open. Other threads run during a search.

>>> import floodline_grid as fg
>>> fg.distances([[1, 5], [1, 0]], [(0, 0)]).tolist()
[[0, 5], [1, -1]]
"""

from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _native
from ._arguments import Position, Sources

__all__ = ["MAX_COST", "Map", "distances", "path", "regions"]

MAX_COST: int = _native.MAX_COST
"""The greatest cost that a path may have."""


class Map:
    """A copy of an array of costs, ready for many searches. `map[row, column]` gets or sets a cost.

    A step costs what the cell that it enters does, times `side` or `diagonal`. If `diagonal` is
    None or 0 there are four neighbours. 2 and 3 give a rough square root of 2, and 70 and 99 a
    close one. Unless `cut_corners` is False, a diagonal step may pass the corner of a wall, or
    between two.

    Several threads may search one map at once.
    """

    def __init__(
        self,
        cost: ArrayLike,
        *,
        side: SupportsIndex = 1,
        diagonal: SupportsIndex | None = None,
        cut_corners: bool = True,
    ) -> None:
        cells = _arguments.grid("cost", cost)
        side = _arguments.number("side", side, 1, _arguments.MOST_STEP_COST)
        if diagonal is not None:
            diagonal = _arguments.number("diagonal", diagonal, 0, _arguments.MOST_STEP_COST) or None
        self._shape = (cells.shape[0], cells.shape[1])
        costs = _arguments.cost_bytes(cells)
        self._native = _native.Map(self._shape, costs, side, diagonal, bool(cut_corners))

    @property
    def shape(self) -> tuple[int, int]:
        """The rows and the columns."""
        return self._shape

    def __repr__(self) -> str:
        return f"<floodline_grid.Map of {self._shape[0]} rows and {self._shape[1]} columns>"

    def __getitem__(self, cell: Position) -> int:
        return self._native.cost(_arguments.position("cell", cell, self._shape))

    def __setitem__(self, cell: Position, cost: SupportsIndex | np.bool_) -> None:
        cost = int(cost) if isinstance(cost, np.bool_) else cost
        self._native.set_cost(
            _arguments.position("cell", cell, self._shape),
            _arguments.number("cost", cost, 0, _arguments.MOST_CELL_COST),
        )

    def distances(
        self,
        sources: Sources,
        *,
        starts: ArrayLike | None = None,
        limit: SupportsIndex | None = None,
    ) -> NDArray[np.int32]:
        """The least cost from a source to each cell, and -1 where nothing reaches within `limit`.

        `sources` is one position, a list of them, or a mask of bool. They must be open. `starts`
        gives each a cost to start at, as in a flee map; for a mask, in the order of `array[mask]`.
        With no limit, a cost above MAX_COST raises OverflowError.
        """
        cells = _arguments.sources(sources, self._shape)
        begin_at = _arguments.starts(starts, len(cells))
        field = self._native.distances(cells, begin_at, _arguments.limit(limit))
        return field.view(np.int32).reshape(self._shape)

    def path(
        self, start: Position, goal: Position, *, limit: SupportsIndex | None = None
    ) -> NDArray[np.intp] | None:
        """A cheapest path, with a (row, column) for each cell from `start` to `goal`.

        None if there is none within `limit`, or if the goal is a wall. The start must be open.
        """
        cells = self._native.path(
            _arguments.position("start", start, self._shape),
            _arguments.position("goal", goal, self._shape),
            _arguments.limit(limit),
        )
        return None if cells is None else cells.reshape(-1, 2)


def distances(
    cost: ArrayLike,
    sources: Sources,
    *,
    side: SupportsIndex = 1,
    diagonal: SupportsIndex | None = None,
    cut_corners: bool = True,
    starts: ArrayLike | None = None,
    limit: SupportsIndex | None = None,
) -> NDArray[np.int32]:
    """The least cost from a source to each cell, or -1. See `Map` and `Map.distances`."""
    grid = Map(cost, side=side, diagonal=diagonal, cut_corners=cut_corners)
    return grid.distances(sources, starts=starts, limit=limit)


def path(
    cost: ArrayLike,
    start: Position,
    goal: Position,
    *,
    side: SupportsIndex = 1,
    diagonal: SupportsIndex | None = None,
    cut_corners: bool = True,
    limit: SupportsIndex | None = None,
) -> NDArray[np.intp] | None:
    """The cells of a cheapest path, or None. See `Map` and `Map.path`."""
    grid = Map(cost, side=side, diagonal=diagonal, cut_corners=cut_corners)
    return grid.path(start, goal, limit=limit)


def regions(free: ArrayLike, *, diagonal: bool = False) -> tuple[NDArray[np.int32], int]:
    """The connected regions of the cells that are not 0, and their number.

    They are numbered from 1 as by `scipy.ndimage.label`, and the other cells are 0. With
    `diagonal`, cells that share only a corner are connected too.
    """
    cells = _arguments.grid("free", free)
    shape = (cells.shape[0], cells.shape[1])
    labels, count = _native.regions(shape, cells.astype(bool, copy=False).tobytes(), bool(diagonal))
    return labels.view(np.int32).reshape(shape), count
