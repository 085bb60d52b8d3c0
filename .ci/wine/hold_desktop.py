"""Keeps Wine's desktop open until Wine is stopped.

Otherwise the first program that needs it starts it, the desktop inherits that program's pipes,
and whoever reads them waits for good.
"""

import ctypes
import sys
import threading

assert sys.platform == "win32"
ctypes.windll.user32.GetDesktopWindow()
threading.Event().wait()
