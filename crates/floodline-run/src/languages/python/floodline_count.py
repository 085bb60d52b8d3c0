"""Compiles a script so that it counts how often each of its blocks is entered."""

from __future__ import annotations

import ast
import builtins
import types

# A name of this form is the same within a class.
NAME = "__floodline_counts__"
counts: list[int] = []


def compiled(source: bytes, path: str) -> types.CodeType:
    tree = ast.parse(source, path)
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.If) and not node.orelse:
            node.orelse.append(ast.Pass())
        for block in getattr(node, "body", None), getattr(node, "orelse", None):
            if block and isinstance(block, list) and node is not tree:
                block[:0] = ast.parse(f"{NAME}[{len(counts)}] += 1").body
                counts.append(0)
    vars(builtins)[NAME] = counts
    return compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)


def report(path: str) -> None:
    """Writes the counts down, and starts them again."""
    pairs = [b"%d %d\n" % pair for pair in enumerate(counts) if pair[1]]
    counts[:] = [0] * len(counts)
    with builtins.open(path, "wb") as file:
        file.writelines(pairs)
