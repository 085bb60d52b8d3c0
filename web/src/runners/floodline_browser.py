"""Runs scripts in Pyodide, by the command's warm runner. `Program` and `Run` are in messages.ts.

/programs/N/main.py   each source
/job/input            standard input; `output` and `errors` beside it lead to the worker
/job/folder           where a script runs
"""

from __future__ import annotations

import contextlib
import functools
import gc
import itertools
import json
import os
import re
import sys
import threading
import traceback
import types
from pathlib import Path

FOLDER = Path("/job/folder")
FOLDER.mkdir(parents=True)
os.chdir(FOLDER)
os.symlink("/dev/stdout", "/job/output")
os.symlink("/dev/stderr", "/job/errors")

WARM = __import__("floodline_warm")
COUNTER = __import__("floodline_count")
NUMBERS = itertools.count()
# Importing one of these does something.
LOUD_MODULES = {"antigravity", "this"}
script: types.CodeType


def run_at_once(thread: threading.Thread) -> None:
    """A browser has no threads. A learner starts one only to get a deeper stack."""
    try:
        thread.run()
    except Exception:
        print(
            f"Exception in thread {thread.name}:", traceback.format_exc(), sep="\n", file=sys.stderr
        )


for owner, name, value in [
    (threading.Thread, "start", run_at_once),
    (threading.Thread, "join", lambda *_, **__: None),
    (threading, "stack_size", lambda *_: 0),
    (os, "_exit", sys.exit),
    # Programs take it for infinity, and here it would have only 31 bits.
    (sys, "maxsize", 2**63 - 1),
]:
    setattr(owner, name, value)


@functools.lru_cache(maxsize=16)
def compiled(name: str, text: str, is_counted: bool) -> types.CodeType:
    path = Path(f"/programs/{next(NUMBERS)}/{name}")
    path.parent.mkdir(parents=True)
    path.write_text(text)
    # A module that a script imports is forgotten after its run, and compiling one is slow here.
    imported = re.findall(r"^\s*(?:import|from)\s+([\w ,]+)|^    _\.(\w+)$", text, re.MULTILINE)
    names = set(re.findall(r"\w+", str(imported))) & sys.stdlib_module_names
    for module in names - LOUD_MODULES:
        with contextlib.suppress(Exception):
            __import__(module)
    # The text is decoded already, whatever a comment at its top declares.
    code: types.CodeType = (
        COUNTER.compiled(text, str(path))
        if is_counted
        else compile(text, path, "exec", dont_inherit=True)
    )
    gc.collect()
    gc.freeze()
    return code


@functools.cache
def ours(name: str) -> types.CodeType:
    return compiled(name, Path("/floodline", name).read_text(), False)


def prepare(text: str, is_counted: bool) -> str | None:
    """Gives Python's own message if the program does not compile."""
    global script
    program = json.loads(text)
    try:
        script = compiled(program["name"], program["text"], is_counted)
    except (SyntaxError, ValueError, RecursionError) as error:
        return re.sub(r"/programs/\d+/", "", "".join(traceback.format_exception_only(error)))
    vars(WARM)["COUNTER"] = COUNTER if is_counted else None
    sys.argv = [script.co_filename]
    if program["function"]:
        preludes = [ours("floodline_prelude.py").co_filename] if program["hasPrelude"] else []
        vars(sys)["floodline_solution"], script = script, ours("floodline_call.py")
        sys.argv = [script.co_filename, *preludes, *sys.argv, program["function"]]
    return None


def run(text: str) -> str:
    request = json.loads(text)
    given = request["input"].encode()
    Path("/job/input").write_bytes(given)
    for name, contents in request["files"]:
        Path(name).write_bytes(given if contents is None else contents.encode())
    status = WARM.run_here(script)
    files = [left_in(name) for name in request["wanted"]]
    counts = [list(map(int, line.split())) for line in left_in("floodline-counts").splitlines()]
    for path in FOLDER.iterdir():
        with contextlib.suppress(OSError):
            path.unlink()
    return json.dumps({"status": status & 255, "files": files, "counts": counts})


def left_in(name: str) -> str:
    return Path(name).read_text(errors="replace") if Path(name).is_file() else ""
