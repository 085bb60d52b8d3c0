"""usage: floodline_warm.py SCRIPT [ARGUMENT...]. Python's warm runner: see process/warm.rs.

Each run is a fork of this interpreter, so no run can leave anything to the next. Where there is no
fork, the script runs here with fresh globals, and what it changed in the modules is put back.
So it does in the hunt and in experiments, whose many inputs take far less time than a fork.
"""

from __future__ import annotations

import atexit
import gc
import os
import sys
import types

# Importing one of these takes longer than a small test does, and has no other effect.
COMMON_MODULES = """
    array bisect collections copy datetime decimal fractions functools heapq io itertools json math
    operator queue random re statistics string threading typing
""".split()
FOLDER = os.getcwd()
BINARY = getattr(os, "O_BINARY", 0)
COUNTER = __import__("floodline_count") if "FLOODLINE_COUNT" in os.environ else None


def main() -> None:
    requests, replies = open(os.dup(0), "rb"), os.dup(1)
    words = sys.argv[1:]
    codes = [compiled(word) for word in words if word.endswith(".py")]
    # The wrapper of a function then need not compile it for each run.
    vars(sys)["floodline_solution"] = codes[-1]
    for name in COMMON_MODULES:
        if any(name in code.co_names for code in codes):
            __import__(name)
    run = (
        run_in_a_fork if hasattr(os, "fork") and "FLOODLINE_NO_FORK" not in os.environ else run_here
    )
    # The collector then leaves these objects alone, and a fork need not copy their pages.
    getattr(gc, "freeze", gc.collect)()
    os.write(replies, b"ready\n")
    for line in requests:
        sys.argv = words + line.decode().rstrip("\n").split("\t")[1:]
        os.write(replies, b"exit %d\n" % run(codes[0]))


def compiled(path: str) -> types.CodeType:
    with open(path, "rb") as source:
        text = source.read()
    code: types.CodeType = (
        COUNTER.compiled(text, path) if COUNTER else compile(text, path, "exec", dont_inherit=True)
    )
    return code


def run_in_a_fork(code: types.CodeType) -> int:
    child = os.fork()
    if child == 0:
        try:
            os._exit(run_as_main(code))
        finally:
            os.abort()
    status = os.waitpid(child, 0)[1]
    if not os.WIFEXITED(status):
        give_up()
    return os.WEXITSTATUS(status)


def run_here(code: types.CodeType) -> int:
    from contextvars import Context

    modules = dict(sys.modules)
    names = ["builtins", "os", "sys", *COMMON_MODULES]
    spaces = [(vars(modules[name]), dict(vars(modules[name]))) for name in names if name in modules]
    limit, digits = sys.getrecursionlimit(), getattr(sys, "get_int_max_str_digits", int)()
    # The precision of `decimal` is in the context.
    status = Context().run(run_as_main, code)
    for space, saved in [*spaces, (sys.modules, modules)]:
        for name in space.keys() - saved.keys():
            del space[name]
        space.update(saved)
    sys.setrecursionlimit(limit)
    getattr(sys, "set_int_max_str_digits", int)(digits)
    if "threading" in modules:
        modules["threading"].stack_size(0)
        if modules["threading"].active_count() > 1:
            give_up()
    if "random" in modules:
        modules["random"].seed()
    # A file that the script left open must close now, and not under the next run.
    gc.collect()
    os.chdir(FOLDER)
    for number in range(3):
        attach(number, os.devnull, os.O_RDWR)
    return status


def run_as_main(code: types.CodeType) -> int:
    """Does what the interpreter does for a script, from opening its streams to flushing them."""
    open_streams()
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(module).update(__file__=code.co_filename, __builtins__=sys.modules["builtins"])
    leave_out_our_frames()
    status = 0
    try:
        # Unlike `exec`, this takes no level of recursion on any version.
        types.FunctionType(code, vars(module))()
    except SystemExit as stop:
        status = exit_status(stop.code)
    except BaseException as error:
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(own_frames), own_frames)
        status = 1
    wait_for_threads()
    atexit._run_exitfuncs()
    flush_streams()
    # This closes, and so flushes, the files that the script has left open.
    vars(module).clear()
    flush_streams()
    if COUNTER:
        COUNTER.report(os.path.join(FOLDER, "floodline-counts"))
    return status


def open_streams() -> None:
    written = os.O_WRONLY | os.O_CREAT
    attach(0, "../input", os.O_RDONLY)
    attach(1, "../output", written)
    attach(2, "../errors", written)
    newline = None if os.name == "nt" else "\n"
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        errors = "backslashreplace" if name == "stderr" else "surrogateescape"
        stream = open(number, "w" if number else "r", -1, "utf-8", errors, newline, closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})


def attach(number: int, path: str, flags: int) -> None:
    opened = os.open(path, flags | BINARY, 0o600)
    if opened != number:
        os.dup2(opened, number)
        os.close(opened)


def leave_out_our_frames() -> None:
    """Shrinking a RecursionError ends at the very depth that fails, so the limit must be exact."""
    ours, frame = 0, sys._getframe().f_back
    while frame:
        ours, frame = ours + 1, frame.f_back
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(get_limit() + ours)
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - ours,
        setrecursionlimit=lambda limit: set_limit(limit + ours if 0 < limit < 2**30 else limit),
    )


def exit_status(code: object) -> int:
    if code is None or isinstance(code, int):
        return code or 0
    print(code, file=sys.stderr)
    return 1


def wait_for_threads() -> None:
    threading = sys.modules.get("threading")
    while threading:
        running = [it for it in threading.enumerate() if not it.daemon and it.is_alive()]
        others = [it for it in running if it is not threading.current_thread()]
        if not others:
            return
        others[0].join()


def flush_streams() -> None:
    for stream in sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def give_up() -> None:
    os._exit(1)


# The script takes the place of `__main__`, and this keeps our own globals alive.
RUNNER = sys.modules["__main__"]
# The site imports it, to run each script here.
if __name__ == "__main__":
    main()
