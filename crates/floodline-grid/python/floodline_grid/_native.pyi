from typing import final

import numpy as np
from numpy.typing import NDArray

__all__ = ["MAX_CELLS", "MAX_COST", "Map", "regions"]

MAX_CELLS: int
MAX_COST: int

@final
class Map:
    def __new__(
        cls,
        shape: tuple[int, int],
        costs: bytes,
        side: int,
        diagonal: int | None,
        cuts_corners: bool,
    ) -> Map: ...
    def cost(self, cell: tuple[int, int]) -> int: ...
    def set_cost(self, cell: tuple[int, int], cost: int) -> None: ...
    def distances(
        self, sources: NDArray[np.uintp], starts: NDArray[np.uint32], limit: int | None
    ) -> NDArray[np.uint32]: ...
    def path(
        self, start: tuple[int, int], goal: tuple[int, int], limit: int | None
    ) -> NDArray[np.intp] | None: ...

def regions(
    shape: tuple[int, int], free: bytes, has_diagonals: bool
) -> tuple[NDArray[np.uint32], int]: ...
