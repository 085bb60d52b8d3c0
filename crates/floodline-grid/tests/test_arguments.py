"""Arrays as people have them, mistakes, and threads."""

import doctest
import re
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import floodline_grid as fg
import numpy as np
import pytest

COST = np.random.default_rng(1).integers(1, 9, (20, 30))
OPEN = np.ones((3, 4), bool)


@pytest.mark.parametrize(
    "cost",
    [
        COST.T,
        COST[::-1, ::2],
        np.asfortranarray(COST.astype(np.uint8)),
        np.broadcast_to(COST[0], (5, 30)),
        COST.astype(">i4"),
        COST.astype(np.int8),
        COST.astype(np.uint64),
        np.dstack([COST, COST]).astype(np.uint8)[..., 1],
        COST.tolist(),
        (COST * 20).astype(np.uint8).view(bool),
    ],
)
def test_any_layout_reads_as_a_plain_array(cost):
    plain = np.array(np.array(cost).tolist(), int)
    assert np.array_equal(fg.distances(cost, [(1, 2)]), fg.distances(plain, [(1, 2)]))
    assert np.array_equal(fg.regions(cost)[0], fg.regions(plain)[0])


def test_sources_may_be_one_position_a_mask_or_none():
    mask = np.zeros(OPEN.shape, bool)
    mask[1, 2] = True
    expected = [[3, 2, 1, 2], [2, 1, 0, 1], [3, 2, 1, 2]]
    for sources in [(1, 2), [(1, 2)], mask, np.array([[1, 2]], np.uint8), {(1, 2)}]:
        assert fg.distances(OPEN, sources).tolist() == expected
    assert (fg.distances(OPEN, []) == -1).all()


def test_a_map_is_a_copy_that_can_be_edited_and_its_results_are_kept():
    cost = np.ones((1, 3), np.uint8)
    grid = fg.Map(cost)
    cost[0, 1] = 0
    before = grid.distances((0, 0))
    grid[0, 1] = 5
    assert (grid[0, 1], grid.distances((0, 0)).tolist()) == (5, [[0, 5, 6]])
    assert before.tolist() == [[0, 1, 2]] and before.flags.writeable
    assert grid.path((0, 0), (0, 2), limit=5) is None
    grid[0, 1] = np.False_
    assert grid.path((0, 0), (0, 2)) is None and grid.path((0, 0), (0, 1)) is None
    assert grid.path((0, 0), (0, 0)).tolist() == [[0, 0]]


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: fg.Map(np.ones(3, int)), ValueError, "2 dimensions, but its shape is (3,)"),
        (lambda: fg.regions(np.ones((2, 2, 3), int)), ValueError, "free must have 2 dimensions"),
        (lambda: fg.Map(np.ones((0, 3), int)), ValueError, "cells, but its shape is (0, 3)"),
        (lambda: fg.Map(np.broadcast_to(1, (10**6, 10**6))), ValueError, "from 1 to 268435456"),
        (lambda: fg.Map(np.ones((2, 2))), TypeError, "whole numbers, not float64: scale"),
        (lambda: fg.Map([[".", "#"]]), TypeError, "cost must hold whole numbers"),
        (lambda: fg.Map(np.ma.masked_equal(COST, 1)), TypeError, "masked array"),
        (lambda: fg.Map([[1, 256]]), ValueError, "from 0 to 255, but cost[0, 1] is 256"),
        (lambda: fg.Map([[1], [-1]]), ValueError, "cost[1, 0] is -1"),
        (lambda: fg.Map(OPEN, diagonal=1.41), TypeError, "diagonal must be a whole number"),
        (lambda: fg.Map(OPEN, side=0), ValueError, "side must be from 1 to 65535, not 0"),
        (lambda: fg.Map(OPEN).__setitem__((0, 0), 300), ValueError, "cost must be from 0 to 255"),
        (lambda: fg.distances(OPEN, [(0, 0), (3, 0)]), IndexError, "source (3, 0) is outside"),
        (lambda: fg.distances(OPEN, (0, -1)), IndexError, "source (0, -1) is outside"),
        (lambda: fg.distances(OPEN, [(0.5, 1)]), TypeError, "sources must hold whole numbers"),
        (lambda: fg.distances(OPEN, [(0, 1, 2)]), ValueError, "pairs of (row, column)"),
        (lambda: fg.distances(OPEN, np.nonzero(np.eye(2))), TypeError, "np.argwhere"),
        (lambda: fg.distances(OPEN, OPEN.T), ValueError, "must have shape (3, 4), not (4, 3)"),
        (lambda: fg.distances([[0, 1]], (0, 0)), ValueError, "cell (0, 0) is blocked"),
        (lambda: fg.distances(OPEN, (0, 0), starts=[1, 2]), ValueError, "starts has shape (2,)"),
        (lambda: fg.distances(OPEN, (0, 0), starts=[-3]), ValueError, "starts[0] is -3"),
        (lambda: fg.distances(OPEN, (0, 0), limit=-1), ValueError, "limit must be from 0"),
        (lambda: fg.distances(OPEN, (0, 0), starts=[fg.MAX_COST]), OverflowError, "costs more"),
        (lambda: fg.path(OPEN, (0, 0), (0, 4)), IndexError, "3 rows and 4 columns"),
        (lambda: fg.path(OPEN, (0, 0), (2**70, 0)), IndexError, "is outside"),
        (lambda: fg.path(OPEN, (0.0, 0), (0, 1)), TypeError, "start must be two whole numbers"),
        (lambda: fg.path(OPEN, (0, 0), (0, 1, 2)), ValueError, "goal must be two whole numbers"),
    ],
)
def test_a_mistake_raises_the_usual_error(call, kind, message):
    with pytest.raises(kind, match=re.escape(message)):
        call()


def test_threads_share_a_map():
    grid, sources = fg.Map(COST), list(np.ndindex(COST.shape))[::7]
    with ThreadPoolExecutor(4) as pool:
        fields = list(pool.map(grid.distances, sources))
    assert np.array_equal(fields, [fg.distances(COST, source) for source in sources])


def test_other_threads_run_during_a_search():
    grid, found = fg.Map(np.tile(COST, (10, 10))), []

    def search():
        while len(found) < 200 and not interrupted.is_set():
            found.append(grid.path((0, 0), (199, 299)))

    # With no forced switches, this thread goes on only when the other one lets go.
    interrupted, interval = threading.Event(), sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        thread = threading.Thread(target=search)
        thread.start()
        interrupted.set()
        thread.join()
    finally:
        sys.setswitchinterval(interval)
    assert len(found) < 200


@pytest.mark.parametrize("page", ["README.md", "README.ko.md", "docs/python.md"])
def test_the_examples_in_the_docs_run(page):
    text = (Path(__file__).parents[3] / page).read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    assert examples
    exec("\n".join(examples), {})


def test_the_example_in_the_module_runs():
    assert doctest.testmod(fg) == (0, 2)
