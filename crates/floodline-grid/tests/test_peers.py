"""The answers, against tcod's and SciPy's."""

import itertools

import floodline_grid as fg
import numpy as np
import pytest
import scipy.ndimage
import scipy.sparse.csgraph
import tcod.path

SEEDS = range(40)
STEPS = [(1, None), (3, 0), (1, 1), (2, 3), (70, 99), (1, 5)]


def terrain(seed, sources=1):
    """Random costs with walls, and some open cells."""
    random = np.random.default_rng(seed)
    shape = random.choice([1, 2, 15, 16, 17, 50, 64, 65, 130], 2)
    cost = random.integers(1, random.choice([1, 1, 9, 255]), shape, endpoint=True)
    cost[random.random(shape) < random.choice([0, 0.1, 0.35])] = 0
    cells = random.integers(0, shape, (sources, 2))
    cost[tuple(cells.T)] = cost.max() or 1
    return cost, cells


def by_tcod(cost, sources, side, diagonal, starts=0):
    field = tcod.path.maxarray(cost.shape, np.int32)
    np.minimum.at(field, tuple(sources.T), starts)
    tcod.path.dijkstra2d(field, cost, side, diagonal, out=field)
    return np.where(field == np.iinfo(np.int32).max, -1, field)


def cost_of(path, cost, side, diagonal):
    moves = np.abs(np.diff(path, axis=0))
    assert (moves.max(axis=1) == 1).all() and cost[tuple(path.T)].all()
    return sum(
        cost[tuple(to)] * (diagonal if move.all() else side)
        for to, move in zip(path[1:], moves, strict=True)
    )


@pytest.mark.parametrize(("side", "diagonal"), STEPS)
def test_distances_equal_tcods(side, diagonal):
    for seed in SEEDS:
        cost, sources = terrain(seed, sources=3)
        starts = np.array([0, 7, 400]) * (seed % 2)
        expected = by_tcod(cost, sources, side, diagonal, starts)
        steps = {"side": side, "diagonal": diagonal, "starts": starts}
        found = fg.distances(cost, sources, **steps)
        assert found.dtype == np.int32 and np.array_equal(found, expected)
        near = fg.distances(cost, sources, limit=20 * side, **steps)
        assert np.array_equal(near, np.where(expected > 20 * side, -1, expected))


@pytest.mark.parametrize(("side", "diagonal"), STEPS)
def test_paths_cost_what_tcod_says(side, diagonal):
    for seed in SEEDS:
        cost, cells = terrain(seed, sources=6)
        expected = by_tcod(cost, cells[:1], side, diagonal)
        grid = fg.Map(cost, side=side, diagonal=diagonal)
        for goal in cells:
            path = grid.path(cells[0], goal)
            if path is None:
                assert expected[tuple(goal)] == -1
                continue
            assert np.array_equal(path[[0, -1]], [cells[0], goal])
            assert cost_of(path, cost, side, diagonal) == expected[tuple(goal)]


def test_distances_with_no_corner_cutting_equal_scipys():
    for seed in SEEDS[:12]:
        cost, sources = terrain(seed)
        walled, graph = np.pad(cost, 1), scipy.sparse.dok_array((cost.size, cost.size))
        for (row, column), down, right in itertools.product(np.argwhere(cost), *[(-1, 0, 1)] * 2):
            if walled[np.ix_([row + 1, row + 1 + down], [column + 1, column + 1 + right])].all():
                here, to = (row, column), (row + down, column + right)
                ends = tuple(np.ravel_multi_index(cell, cost.shape) for cell in (here, to))
                graph[ends] = cost[to] * (7 if down and right else 5)
        source = np.ravel_multi_index(sources[0], cost.shape)
        expected = scipy.sparse.csgraph.dijkstra(graph.tocsr(), indices=source)
        found = fg.distances(cost, sources, side=5, diagonal=7, cut_corners=False)
        assert np.array_equal(found.ravel(), np.where(np.isinf(expected), -1, expected))


@pytest.mark.parametrize("diagonal", [False, True])
def test_regions_are_numbered_as_scipys(diagonal):
    for seed in SEEDS:
        # 256 is not 0, although its lowest byte is.
        free = terrain(seed)[0] % 4 * 256
        expected, count = scipy.ndimage.label(free, np.ones((3, 3)) if diagonal else None)
        labels, found = fg.regions(free, diagonal=diagonal)
        assert (found, labels.dtype) == (count, expected.dtype)
        assert np.array_equal(labels, expected)
