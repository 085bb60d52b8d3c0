"""usage: floodline_sampler.py SCRIPT [ARGUMENT...]. Runs SCRIPT, and says all the time where it is.

The watchdog needs no lock, so unlike a thread it sees the very line that holds the program up.
"""

import faulthandler
import runpy
import sys

sys.argv.pop(0)
faulthandler.dump_traceback_later(0.02, repeat=True)
runpy.run_path(sys.argv[0], run_name="__main__")
