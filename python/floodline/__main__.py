"""Starts the floodline program, since pip's folder for programs is often not on the PATH."""

import os
import sys


def main() -> int:
    # A learner's own queue.py or random.py, in the current folder, must not be imported.
    sys.path[:] = [folder for folder in sys.path if folder not in ("", os.getcwd())]
    import signal
    import subprocess
    from importlib.metadata import files

    name = "floodline.exe" if os.name == "nt" else "floodline"
    found = [str(file.locate()) for file in files("floodline") or [] if file.name == name]
    if not found or not os.path.isfile(found[0]):
        print(f"error: {name} is missing; install floodline again", file=sys.stderr)
        return 2
    # Last, so that this Python and its ziglang are found, but change no choice of tool.
    folders = [os.environ.get("PATH"), os.path.dirname(sys.executable)]
    os.environ["PATH"] = os.pathsep.join(filter(None, folders))
    command = [found[0], *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no exec. The program hears Ctrl-C too, and must have time to clean up.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
