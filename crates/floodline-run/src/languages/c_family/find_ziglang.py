"""Prints the folder of the ziglang package."""

import sys
from importlib import import_module

# The current folder leaves the path, so that nothing of the learner's is imported.
sys.path.pop(0)
print(import_module("ziglang").__path__[0])
