"""usage: floodline_check.py SOURCE. Fails with Python's own message if SOURCE does not compile."""

import sys

sys.tracebacklimit = 0
with open(sys.argv[1], "rb") as source:
    compile(source.read(), sys.argv[1], "exec")
