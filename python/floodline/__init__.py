"""The floodline command, as `python -m floodline`. There is no Python API."""
