"""Checks what a caller gives, and converts it for the native half."""

import operator
from collections.abc import Iterable, Iterator, Set
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import MAX_CELLS, MAX_COST

Position = Iterable[SupportsIndex]
Sources = ArrayLike | Set[tuple[int, int]] | Iterator[tuple[int, int]]
Shape = tuple[int, int]

MOST_CELL_COST = 255
MOST_STEP_COST = 65535


def whole_array(name: str, values: ArrayLike) -> NDArray[Any]:
    if isinstance(values, np.ma.MaskedArray):
        raise TypeError(f"{name} is a masked array: say what the masked cells are with filled()")
    array = np.asarray(values)
    # An empty list becomes an array of floats.
    if array.dtype.kind not in "biu" and array.size > 0:
        advice = ": scale and round them, and use astype(int)" if array.dtype.kind == "f" else ""
        raise TypeError(f"{name} must hold whole numbers, not {array.dtype}{advice}")
    return array


def grid(name: str, cells: ArrayLike) -> NDArray[Any]:
    array = whole_array(name, cells)
    if array.ndim != 2:
        raise ValueError(f"{name} must have 2 dimensions, but its shape is {array.shape}")
    if not 1 <= array.size <= MAX_CELLS:
        raise ValueError(
            f"{name} must have from 1 to {MAX_CELLS} cells, but its shape is {array.shape}"
        )
    return array


def check_range(name: str, array: NDArray[Any], most: int) -> None:
    if array.size > 0 and (int(array.min()) < 0 or int(array.max()) > most):
        place = np.unravel_index(
            np.argmin(array) if array.min() < 0 else np.argmax(array), array.shape
        )
        where = ", ".join(map(str, place))
        raise ValueError(f"{name} must be from 0 to {most}, but {name}[{where}] is {array[place]}")


def cost_bytes(cost: NDArray[Any]) -> bytes:
    if not np.can_cast(cost.dtype, np.uint8):
        check_range("cost", cost, MOST_CELL_COST)
    return cost.astype(np.uint8, copy=False).tobytes()


def number(name: str, value: SupportsIndex, least: int, most: int) -> int:
    try:
        whole = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if not least <= whole <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {whole}")
    return whole


def limit(value: SupportsIndex | None) -> int | None:
    return None if value is None else number("limit", value, 0, MAX_COST)


def position(name: str, cell: Position, shape: Shape) -> tuple[int, int]:
    try:
        row, column = map(operator.index, cell)
    except (TypeError, ValueError) as error:
        kind = TypeError if isinstance(error, TypeError) else ValueError
        raise kind(f"{name} must be two whole numbers, (row, column), not {cell!r}") from None
    if not (0 <= row < shape[0] and 0 <= column < shape[1]):
        size = f"{shape[0]} rows and {shape[1]} columns"
        raise IndexError(f"{name} ({row}, {column}) is outside the grid of {size}")
    return row, column


def sources(given: Sources, shape: Shape) -> NDArray[np.uintp]:
    """A row for each source."""
    # Two rows and two columns would pass for two positions.
    if isinstance(given, tuple) and any(
        isinstance(part, np.ndarray) and part.ndim for part in given
    ):
        raise TypeError("sources must be a list of positions: use np.argwhere, not np.where")
    cells = whole_array("sources", list(given) if isinstance(given, Set | Iterator) else given)
    if cells.dtype.kind == "b":
        if cells.shape != shape:
            raise ValueError(f"a mask of sources must have shape {shape}, not {cells.shape}")
        cells = np.argwhere(cells)
    if cells.shape in [(0,), (2,)]:
        cells = cells.reshape(-1, 2)
    if cells.ndim != 2 or cells.shape[1] != 2:
        raise ValueError(f"sources must be pairs of (row, column), but have shape {cells.shape}")
    for outside in cells[((cells < 0) | (cells >= shape)).any(axis=1)]:
        position("source", outside, shape)
    return cells.astype(np.uintp)


def starts(given: ArrayLike | None, count: int) -> NDArray[np.uint32]:
    if given is None:
        return np.zeros(count, np.uint32)
    values = whole_array("starts", given)
    if values.shape != (count,):
        raise ValueError(f"there are {count} sources, but starts has shape {values.shape}")
    check_range("starts", values, MAX_COST)
    return values.astype(np.uint32)
