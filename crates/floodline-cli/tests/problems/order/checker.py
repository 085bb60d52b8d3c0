"""Takes any order that keeps each pair."""

import sys
from pathlib import Path

given, output, answer = (Path(path).read_text("latin-1").split() for path in sys.argv[1:4])
if sorted(output) != sorted(answer):
    sys.exit("these are not the right tasks")
place = {task: at for at, task in enumerate(output)}
for a, b in zip(given[2::2], given[3::2], strict=True):
    if output != ["-1"] and place[a] > place[b]:
        sys.exit(f"{a} must come before {b}")
